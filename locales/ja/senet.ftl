### Japanese, model-translated from the English catalogue.
###
### throw: 投げる (the act), 出目 (the number)
### sticks: 棒 (投げ棒 when they are introduced)
### pale side: 白い面
### piece: コマ
### square: マス; square 12 is 12番, or 12番マス where it could be taken for a piece's number
### move: 手 (手を指す, コマを動かす)
### attack: 攻撃
### pair: ペア
### block: ブロック
### swap: 入れ替え (入替 after a move)
### capture: ヒット
### drown: 水没
### bear off: 上がる, 上がり (also the place "off")
### home: スタート
### safe square: 安全マス
### game: 対局
### challenge: 挑戦 (for anyone: 募集)
### round: ラウンド
### match: マッチ
### rating: レート (rated: レート戦; unrated: フリー戦)
### void: 無効
### review: 振り返り
### ping: 通知
### tournament: 大会
### join: 参加
### leave: 棄権
### pause: 休憩
### knockout: トーナメント式
### round robin: 総当たり
### bye: 不戦勝
### forfeit: 不戦敗 (不戦勝 for the winner)
### tournament points: 勝ち点
### House of Rebirth: 再生の家
### House of Happiness: 幸福の家
### the water: 水の家
### Three Truths: 三真理の家
### Re-Atoum: ラー・アトゥムの家
### Horus: ホルスの家
### best move: 最善手 (finest move: 一番の好手)
### skill: 実力
### choice that mattered: 差がつく場面
### star: 星
### call (for a game): 呼び出し, 呼び出す
### call back (to a tournament that repeats): 次回の案内
### reminder: リマインド
### reserve: 予備時間
### league: リーグ戦

## Shared words

language-name = 日本語
side-dark = 黒
side-light = 白
former-player = （元プレイヤー）
anyone = 誰でも
no-name = （名前なし）
level-novice = 見習い
level-scribe = 書記官
level-pharaoh = ファラオ
clock-5m-3s = 持ち時間5分（1手ごとに3秒加算）
clock-15m-5s = 持ち時間15分（1手ごとに5秒加算）
clock-2m = 1手2分
clock-10m = 1手10分
clock-1h = 1手1時間
clock-1d = 1手1日
clock-3d = 1手3日
duration-days = { $count }日
duration-hours = { $count }時間
duration-minutes = { $count }分
style-tiles = タイル画像
style-unicode = 標準の絵文字
style-text = テキスト（読み上げ用）
house-15 = 再生の家
house-26 = 幸福の家
house-27 = 水の家
house-28 = 三真理の家
house-29 = ラー・アトゥムの家
house-30 = ホルスの家
place-home = スタート
place-off = 上がり
typed-home = スタート, すたーと, 自陣, じじん, ホーム, ほーむ
typed-off = 盤外, ばんがい, 上がり, あがり, アガリ, 上り, 上がる, あがる, 上げる, あげる, ゴール, オフ, ベアオフ, 外
typed-to = から, より, ー, 〜, ～, −
typed-filler = を, へ, に, まで, 番, 番目, ばん, マス, マス目, ます, の, コマ, 駒, こま, 動かす, 進める, 進む, 戻す, 戻る, 移動, する, 。
step-in-words = { $from }から{ $to }
step-from-home-in-words = スタートから{ $to }
step-off-in-words = { $from }から上がり
steps-in-order = { $first }、次に{ $second }
no-move = パス
month = { $year }年{ $month }月
date = { $year }年{ $month }月{ $day }日
time-as-read = { $date }（{ $weekday ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
  }）{ $time }（{ $zone }）
percent = { $whole }.{ $tenth }%
page-of = { $page }/{ $pages }ページ
rules-with-length = { $rules }（{ $shortest }～{ $longest }分）
rated = レート戦
unrated = フリー戦
rated-within-limit = レート戦（同じ2人では1日{ $limit }局まで）
unrated-no-server = フリー戦：レート戦はこのボットを追加したサーバー限定
unrated-daily-limit = フリー戦：2人の今日のレート戦は上限の{ $limit }局に到達

## Buttons

button-accept = 受ける
button-decline = 断る
button-throw = 投げる
button-auto-on = 自動
button-auto-off = 手動
button-more = 他
button-hint = ヒント
button-show-hint = ヒントを見る
button-bring-down = 盤を再投稿
button-how-to-play = 遊び方
button-resign = 投了する
button-keep-playing = 対局を続ける
button-go-back = いいえ、戻る
button-rematch = 再戦
button-review = 振り返り
button-replay = リプレイ
button-mistakes = もっと良い手を探す
button-finest = 一番の好手を見る
button-show-answer = 答えを見る
button-previous-mistake = 前のミス
button-next-mistake = 次のミス
button-see-in-replay = リプレイで見る
button-compare-moves = 手を比較
button-download = ダウンロード
button-previous = 前へ
button-next = 次へ
button-first = 最初
button-last = 最後
button-back-by = { $count }戻る
button-forward-by = { $count }進む
button-learn = 遊んで覚える
button-learn-rules = { $rules }を学ぶ
button-begin-lessons = 最初のレッスン
button-play-computer = コンピューター戦
button-play-friend = 友だちと対局
button-play-me = この人に挑戦
button-call-me = 募集時に呼び出し
button-stop-calls = 呼び出しを停止
button-stop-all-calls = 全呼び出しを停止
button-remind-me = リマインドを希望
button-stop-reminders = リマインドを停止
button-next-game = 次の対局
button-lessons = レッスン
button-play-level = { $level }と対局
button-play-rules = { $rules }で対局
button-show-game = 対局{ $game }を表示
button-my-games = 自分の対局
button-throw-for-me = 自動で投げる
button-challenge-anyone = 相手を募集
button-rules = ルール
button-other-rules = ほかのルール
button-commands = コマンド
button-share = シェア
button-try-puzzles = 今日のパズルを解く
button-yesterdays-puzzles = 昨日のパズル
button-practice = 過去のパズルで練習
button-play = 解く
button-throws = 出目の記録
button-forget-me = データを削除
button-start-season = シーズン{ $season }を開始
button-join = 参加する
button-pause = 休憩する
button-here = 準備OK
button-leave = 棄権する
button-start = 開始する
button-standings = 順位表
button-results = 対局一覧
button-by-rating = レート
button-by-skill = 実力
button-by-wins = 勝利数
button-by-puzzles = パズル
button-cancel-tournament = 大会を中止する
button-finish-tournament = 今すぐ終了する
button-tournaments = 大会一覧
button-void = 無効にする
button-auto-throw-on = 自動投げをオンにする
button-auto-throw-off = 自動投げをオフにする
button-pings-on = 通知をオンにする
button-pings-off = 通知をオフにする
button-challenges-on = 挑戦を受け付ける
button-challenges-off = 挑戦を受け付けない
button-call-backs-on = 次回の案内を再開
button-call-backs-off = 次回の案内を停止
button-language = 言語
button-style-tiles = タイルで表示
button-style-unicode = 絵文字で表示
button-style-text = テキストで表示
button-step-drowns = { $step } 水没
button-step-then-drowns = { $step } · 次で水没

## A challenge

challenge-to-someone = { $challenger }から{ $opponent }へ、セネトの挑戦状です！
challenge-to-anyone = { $challenger }がセネトの相手を募集中！誰でも受けられます。
challenge-goal = 30マスを進み、先に全部のコマが上がれば勝ち。
challenge-either = 受けるならルールを選んでください。
challenge-match = { $points }点先取のマッチです。ラウンドの勝者には、敗者の残ったコマ1個につき1点か3点が入ります。表示の時間は1ラウンド分です。
challenge-thread = スレッドで対局
challenge-lapses = 期限 { $when }
challenge-no-thread = スレッドを作れないため、このチャンネルで対局します。
challenge-declined = { $opponent }が{ $challenger }の挑戦を断りました。
challenge-withdrawn = { $challenger }が挑戦を取り下げました。
challenge-lapsed = { $challenger }の挑戦は、返事がないまま期限切れになりました。
challenge-accepted = { $challenger }の挑戦を{ $opponent }が受けました。対局{ $game }の開始です！
challenge-waits = { $challenger }があなたとの対局を待っています：{ $link }
friend-choose = 誰と対局しますか？挑戦はこのチャンネルに投稿します。
friend-placeholder = 友だちを選ぶ
call = { $names }：ご希望どおり、ここでの募集をお知らせする呼び出しです。
calls-made = { $count ->
    [0] 募集を始めました。今は呼び出せる人がいません。
   *[other] 募集を始め、{ $count }人を呼び出しました。
  }
calls-meanwhile = 待っている間、コンピューターと対局できます。
calls-on = このチャンネルで誰かが相手を募集したら、通知で呼び出します（最多で{ $hours }時間に1回）。1回に{ $players }人まで、順番に呼び出します。{ $limit }回続けて応じなければ、呼び出しを停止します。
calls-barred = 通知か挑戦の受付がオフのため、{ $command } で両方をオンにするまで呼び出せません。
calls-off = このチャンネルの募集では、あなたを呼び出しません。
calls-off-everywhere = どのチャンネルの募集でも、あなたを呼び出しません。
thread-name = セネト 対局{ $game }
thread-playing = { $challenger }と{ $opponent }が { $thread } で対局{ $game }をプレイ中です。
thread-won = { $thread } で{ $winner }が{ $loser }に勝ちました。
thread-void = { $thread } での{ $challenger }と{ $opponent }の対局は無効になりました。

## The board

board-to-throw = { $name }が投げる番
board-to-throw-again = { $name }、もう1投！
board-to-move = { $name }が動かす番
board-text-to-throw = { $name }さんは{ $side }です。投げる番です。
board-text-to-move = { $name }さんは{ $side }です。動かす番です。
board-off = { $name } 🏁{ $off }
throw-sticks-in-words = 棒の出目は{ $count }
throw-die-in-words = サイコロの出目は{ $count }
throw-split-in-words = 出目は短い棒が{ $short }、長い棒が{ $long }
throw-left = 残り{ $count }
throw-again = このあともう1投
throw-backward = 前に進めません
throw-whole = 出目は余らせられません
throw-made = { $name }：{ $sticks }
board-by-hand = 決着間近！手動で投げましょう。
board-choices = 選べる手は{ $steps }です。
board-match = ラウンド{ $round }（{ $points }点先取）{ $name } { $score }点、{ $other } { $against }点
board-game = 対局{ $game }
board-deadline = 期限 { $when }
board-reserve = 予備時間{ $reserve }は{ $when }から消費
board-on-reserve = 予備時間を消費中、期限 { $when }
board-no-reserve = 期限 { $when }（予備時間なし）
board-clock-ends = 期限 { $when }
board-no-reminders = 投稿できないためリマインドなし
board-last-warning = 最終警告：時間切れは{ $when }です。
board-elsewhere = 別の場所での対局です：{ $link }
board-comes-here = この対局は { $link } にあります。ここで指すと、このチャンネルに移ります。
position-side = { $owner }：{ $squares }。上がりは{ $off }個。
position-owner = { $side }、{ $name }
position-no-pieces = コマなし
position-at-home = スタートに{ $count }個
position-house = { $square }（{ $house }）
which-step = { $steps }が考えられます。どの手にしますか？

## What a move would do, in a word or two

outlook-backward = 後退
outlook-swap = 入替
outlook-capture = ヒット
outlook-drown = 水没
outlook-again = もう1投
outlook-safe = 安全
outlook-then = 残り{ $count }
outlook-then-drowns = 次の手で水没
step-with-notes = { $step } ({ $notes })

## What happened

told-throw-off = { $name }が先に1を出し、{ $step }で開始。
told-coin = コイントスで{ $name }が先手です。
told-begins = { $name }が先手です。
told-begins-with = { $name }が先手です。初手は必ず{ $step }。
told-play = { $name }の出目{ $throw }：{ $play }
told-moves = { $name }：{ $play }
told-moves-and-more = { $name }：{ $play } ほか{ $count }手
told-play-with-waste = { $name }の出目{ $throw }：{ $play }、残りの{ $left }は使えず
told-blank = { $name }の出目0：パス
told-pass = { $name }の出目{ $throw }：パス。{ $obstacle }
told-stuck = { $name }はどの出目でも動けません。{ $obstacle }
told-round-won = { $name }の最後のコマが上がりました。
told-backward = 進めず後退
told-compelled = 出目を使い切るため
told-swap = 入替
told-capture = ヒット
told-again = もう1投
told-drowned = 水没
told-drown = 水没して{ $square }番へ
told-drown-home = 水没してスタートへ
told-drown-taken = 水没、15番に空きがなく{ $square }番へ
more-title = 対局{ $game }の最近の手

## The end

won = { $winner }が{ $loser }に勝利！
won-match = { $winner }が{ $loser }とのマッチに勝利！
won-with-hints = ヒントなしで勝つと、次のレベルに進めます。
skill-found = { $name }の最善手：{ $choices }回中{ $found }回
skill-found-before-hint = 初ヒント前の{ $name }の最善手：{ $choices }回中{ $found }回
skill-key = 数えるのは、差がつく場面だけです。
skill-loser-better = { $name }は負けても内容で上回り、最善手は{ $choices }回中{ $found }回。
skill-stars = この対局の星：{ $stars }
stars-in-words = 星{ $count }個
stars-key = 各レベルの星は3個です。勝利で1個、1局での最善手率{ $good }%で1個、{ $better }%で1個もらえます。
shared-won = { $name }がセネトでコンピューターに勝ちました（{ $rules }、レベル：{ $level }）。
shared-won-hinted = { $name }がヒントを使い、セネトでコンピューターに勝ちました（{ $rules }、レベル：{ $level }）。
shared-lost = { $name }がセネトでコンピューターに挑み、敗れました（{ $rules }、レベル：{ $level }）。
auto-throw-offer = 棒やサイコロを自動で投げるようにすれば、手を選ぶだけで遊べます。
won-by-resignation = { $loser }が投了しました。
won-on-time = { $loser }が時間切れになりました。
won-round = ラウンド{ $round }は{ $winner }の勝ち、{ $points }点獲得
won-unplayed = { $winner }の不戦勝のため、レートは変わりません。
won-by-no-show = { $loser }が最初の1手を指しませんでした。
won-by-award = 主催者が勝者を決めたため、レートは変わりません。
won-by-removal = 主催者が{ $loser }を大会から除外したため、レートは変わりません。
void = { $challenger }と{ $opponent }の対局は無効になり、誰の成績にも入りません。
void-by-admin = 管理者が無効にしました。
void-on-time = 一方のプレイヤーが1手も指しませんでした。
void-against-computer = 時間切れですが、コンピューター戦では負けになりません。
void-unreachable = ここで誰もプレイできない間に、時間切れになりました。
void-nobody-came = 2人とも現れなかったため、どちらにも勝ち点は入りません。
void-unplayed = プレイが始まる前に終了しました。
sequel-next-game = 休憩しなければ、相手が空きしだい次の対局です。
sequel-join = この対局を欠場した人は、再参加するまで対局が組まれません。
sequel-next-game-or-join = { sequel-join }出場した人は、相手が空きしだい次の対局です。
sequel-no-more-games = アリーナ終了間近のため、新しい対局はありません。
sequel-no-point = 大会は終了済みで、この対局に勝ち点はつきません。
rating-change = { $name }：レート{ $rating }（{ $change }）
resign-void = { $other }との対局{ $game }を投了しますか？まだ始まっていないので、誰の成績にも入りません。
resign-match = { $other }との対局{ $game }を投了しますか？マッチ全体が負けになります。
resign-game = { $other }との対局{ $game }を投了しますか？負けとして記録されます。
resigned = 対局{ $game }を投了しました。

## Help

help-senet = セネトは古代エジプト生まれの2人用すごろく。投げ棒でコマを進め、先に全部上がれば勝ちです。
help-new = 初めてですか？レッスンは3分、クイックの対局は{ $shortest }～{ $longest }分です。
help-privacy = プライバシーポリシー
help-commands = コマンド

## Lessons

lessons-title = セネト入門
lessons-history = セネトは5000年前のエジプトで遊ばれ、ツタンカーメンの墓にも盤が納められました。
lessons-reconstructed = 当時のルールは失われたため、ここでは現代のルール「{ $rules }」を学びます。
lessons-length = レッスンは全{ $count }回で、どれも1手指すだけです。
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } あなた · { $them } 相手
lesson-sides-in-words = あなたは{ $you }です。
lesson-try-again = { $why }もう一度どうぞ。
lessons-done = これで準備完了！対局してみませんか？
differs-classic = クラシックの動かし方はクイックと同じですが、コマは5個ずつで、上段から始まります。
differs-valentino = バレンティノでは、コマは「スタート」からコースに入り、攻撃されたコマはスタートに戻ります。出目は2つのコマに分けて使えます。
differs-kendall = ケンダルはクラシックに似ていますが、どのコマも26番に止まる必要があり、安全マスはなく、上がるにはぴったりの出目が必要です。
lesson-counting-classic = 白い面が出た棒の本数だけ、コマが進みます。1本もなければ6マス進みます。
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = サイコロの出目の数だけ、コマが進みます。
lesson-counting-kendall = 白い面が出た棒の本数だけ、コマが進みます。1本もなければ5マス進みます。
lesson-counting-valentino = 白い面が出た棒の本数だけ、コマが進みます。1本もなければパスです。
lesson-counting-valentino-equal = { lesson-counting-valentino }
lesson-track = コース
lesson-track-task = コマは1番から30番へ、マスの順に進みます。コマに付いた数字は、見分けるための目印です。
    9番マスのコマを進めて、角を曲がりましょう。
lesson-track-wrong = それは別のコマです。9番マスは上段の右から2つ目です。
lesson-track-right = 正解！中段は右から左へ進み、下段でまた折り返します。
lesson-again = もう一度投げる
lesson-again-task = 1、4、6が出たら、コマを動かしてからもう一度投げます。
    一番遅れているコマを進めましょう。
lesson-again-wrong = それは先に進んでいるコマです。一番遅れているのは12番マスのコマです。
lesson-again-right = 正解！このあともう一度投げられます。2か3なら相手の番になります。
lesson-swap = 攻撃
lesson-swap-task = 相手のコマがいるマスに止まると「攻撃」になり、2つのコマが入れ替わります。
    攻撃できる手を探しましょう。
lesson-swap-wrong = そこは空きマスです。自分のコマの2マス先にある、相手のコマを探しましょう。
lesson-swap-right = 正解！あなたは前に進み、相手のコマは18番に戻りました。
lesson-pair = ペア
lesson-pair-task = 同じ色のコマが続き番号のマスに2つ並ぶと「ペア」です。ペアを攻撃することはできません。
    孤立した相手のコマを攻撃しましょう。
lesson-pair-wrong = そこは空きマスです。孤立したコマは22番にあります。
lesson-pair-right = 正解！自分のコマも、ペアにしておけば攻撃されません。
lesson-block = ブロック
lesson-block-task = 同じ色のコマがすき間なく3つ以上並ぶと「ブロック」になり、相手は飛び越せません。
    自分のブロックを作りましょう。
lesson-block-wrong = それでは11、12番のペアが崩れます。3つ目のコマを13番に動かしましょう。
lesson-block-right = 正解！これで5番にいる相手のコマは、11、12、13番のブロックを飛び越せません。
lesson-backward = 後退
lesson-backward-task = 自分のコマがどれも前に進めないときは、1つを後退させなければなりません。
    ペアになるように後退させましょう。
lesson-backward-wrong = それではペアになりません。16番マスのコマを動かしましょう。
lesson-backward-right = 正解！自分のコマがどれもまったく動けないときは、パスになります。
lesson-water = 水の家
lesson-water-task = 27番は水の家です。止まったコマは水没して、15番に戻ります。
    水没しない手を選びましょう。
lesson-water-wrong = そのコマは水没して、15番に戻ってしまいます。
lesson-water-right = 正解！ただし、ほかに手がなければ水の家に入るしかありません。26、28、29番は安全マスで、そこにいるコマは攻撃されません。
lesson-off = 上がり
lesson-off-task = コマが30番を越えて盤から出ると「上がり」です。先に全部のコマが上がれば勝ちです。
    コマを1つ上がらせましょう。
lesson-off-wrong = そのコマでは、まだ上がれません。29番マスのコマなら、2だけで30番を越えられます。
lesson-off-right = 正解！出目が残れば、その分だけ別のコマを動かします。上段に自分のコマが1つでもある間は、どのコマも上がれません。
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = 1、4、5が出たら、コマを動かしてからもう一度投げます。
    一番遅れているコマを進めましょう。
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = 26番でストップ
lesson-kendall-stop-task = どのコマも、26番にぴったり止まらないと先へ進めません。
    コマを26番に止めましょう。
lesson-kendall-stop-wrong = そのコマは26番まで届きません。23番マスのコマを動かしましょう。
lesson-kendall-stop-right = 正解！27番の水の家には注意しましょう。止まったコマは水没して、15番に戻ります。
lesson-enter = コースに入る
lesson-enter-task = コマは上段の「スタート」で待機し、11番から30番へ進みます。出目が1なら11番、2なら12番というようにコースに入ります。
    スタートのコマをコースに入れましょう。
lesson-enter-wrong = そのコマはもうコースに入っています。スタートのコマを選びましょう。
lesson-enter-right = 正解！中段は右から左へ進み、下段でまた折り返します。コマは後退しません。
lesson-stop = 15番でストップ
lesson-stop-task = どのコマも、15番にぴったり止まらないと先へ進めません。
    コマを15番に止めましょう。
lesson-stop-wrong = そのコマは15番まで届きません。12番マスのコマを動かしましょう。
lesson-stop-right = 正解！15番か26番に止まると、このあともう一度投げられます。
lesson-capture = ヒット
lesson-capture-task = 相手のコマがいるマスに止まると「ヒット」になり、相手のコマはスタートに戻ります。同じ色のコマが続き番号のマスに2つ並ぶと「ペア」です。ペアをヒットすることはできません。
    孤立した相手のコマをヒットしましょう。
lesson-capture-wrong = そこは空きマスです。孤立したコマは24番にあります。
lesson-capture-right = 正解！相手のコマはスタートからやり直しです。15、26、28、29、30番では、孤立したコマでも安全です。
lesson-split = 短い棒と長い棒
lesson-split-task = 出目の合計で1つのコマを動かせます。また、短い棒の出目（今は2）と長い棒の出目（今は1）で、別々のコマを動かすこともできます。
    短い棒の出目でヒットしましょう。
lesson-split-wrong = そこは空きマスです。相手のコマは、23番マスにいる自分のコマの2マス先です。
lesson-split-right = 正解！このあと、長い棒の出目で別のコマを1マス動かします。出目は、使い切れるなら必ず使い切ります。
lesson-drown = { lesson-water }
lesson-drown-task = 27番は水の家です。止まったコマは水没して、スタートに戻ります。
    水没しない手を選びましょう。
lesson-drown-wrong = そのコマは水没して、スタートに戻ってしまいます。
lesson-drown-right = 正解！ただし、ほかに手がなければ水の家に入るしかありません。
lesson-exact = { lesson-off }
lesson-exact-task = コマが盤から出ると「上がり」です。上がるにはぴったりの出目が必要で、26番からは5、28番からは3、29番からは2、30番からは1です。
    コマを1つ上がらせましょう。
lesson-exact-wrong = そのコマでは、まだ上がれません。ちょうど3で上がれるコマはどれでしょう？
lesson-exact-right = 正解！先に全部のコマが上がれば勝ちです。

## The rules

topic-goal = 目的
topic-throw = 投げ方
topic-move = 動かし方
topic-attack = 攻撃
topic-water = 水の家
topic-off = 勝ち方
rules-goal = { $pieces }個のコマをマスの順に30番まで進め、盤から出すと「上がり」です。先に全部のコマが上がれば勝ちです。
rules-track = コースは10マスずつの3段で、折り返しながら進みます。
rules-block-example = この例では、{ $them }が17、18、19番でブロックを作っています。
rules-attack-example = この例では、{ $them }の18、19番がペアで、23番は孤立しています。
rules-points = 勝者は、盤に残った相手のコマ1個につき、下段なら1点、上段・中段なら3点を獲得します。
rules-choose = セネト本来のルールは失われています。現代の遊び方と、1局の所要時間は次のとおりです：
rules-classic = クラシック
rules-classic-throw = 棒を4本投げ、白い面が出た本数が出目になります。1本もなければ6です。
    1、4、6が出たら、コマを動かしてからもう一度投げます。
rules-classic-move = コマを1つ、ちょうど出目の数だけ動かします。自分のコマがいるマスには止まれません。相手のコマがすき間なく3つ以上並んだ「ブロック」は飛び越せません。
    動かせるなら必ず動かします。どのコマも前に進めなければ、1つを後退させます。それもできなければパスです。
rules-classic-attack = 孤立した相手のコマがいるマスに止まると「攻撃」になり、2つのコマが入れ替わります。
    ペア（続き番号のマスに並んだ同じ色の2つ）や、26、28、29番のコマを攻撃することはできません。
rules-classic-water = 27番に止まったコマは水没し、15番に戻ります。空いていなければ、番号が一番小さい空きマスに戻ります。
rules-classic-off = コマが30番を越えて盤から出ると「上がり」です。上段に自分のコマが1つでもある間は、どのコマも上がれません。出目が残れば、その分だけ必ず別のコマを動かします。
rules-classic-die = サイコロ版クラシック
rules-classic-die-throw = サイコロを1個投げます。5は数えず、投げ直します。
    1、4、6が出たら、コマを動かしてからもう一度投げます。
rules-classic-die-move = { rules-classic-move }
rules-classic-die-attack = { rules-classic-attack }
rules-classic-die-water = { rules-classic-water }
rules-classic-die-off = { rules-classic-off }
rules-quick = クイック
rules-quick-throw = { rules-classic-throw }
rules-quick-move = { rules-classic-move }
rules-quick-attack = { rules-classic-attack }
rules-quick-water = { rules-classic-water }
rules-quick-off = { rules-classic-off }
rules-valentino = バレンティノ
rules-valentino-throw = 短い棒3本と長い棒2本を投げ、白い面1本につき1と数えます。1本もなければパスです。
    1つのコマを出目の合計だけ動かすか、短い棒と長い棒の出目で別々のコマを動かします。出目は、使い切れるなら必ず使い切ります。無理なら片方だけを使い、どちらも選べるときは大きいほうを使います。
rules-valentino-move = コマは上段の「スタート」で待機し、出目が1なら11番、2なら12番というようにコースに入ります。前進のみで、自分のコマがいるマスには止まれません。動かせるなら必ず動かします。
    どのコマも、15番にぴったり止まらないと先へ進めません。15番か26番に止まると、もう一度投げられます。
rules-valentino-attack = 孤立した相手のコマがいるマスに止まると「ヒット」になり、相手のコマはスタートに戻ります。
    ペア（続き番号のマスに並んだ同じ色の2つ）になっているコマや、15、26、28、29、30番のコマをヒットすることはできません。
rules-valentino-water = 27番に止まったコマは水没し、スタートに戻ります。
rules-valentino-off = コマが盤から出ると「上がり」です。上がるには、26番からは5、28番からは3、29番からは2、30番からは1だけ、ぴったり動かします。短い棒だけ、または長い棒だけの出目でもかまいません。
rules-valentino-equal = 同じ棒のバレンティノ
rules-valentino-equal-throw = 同じ長さの棒を5本投げ、白い面が出た本数だけ1つのコマを動かします。1本もなければパスです。
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = コマが盤から出ると「上がり」です。上がるにはぴったりの出目が必要で、26番からは5、28番からは3、29番からは2、30番からは1です。
rules-kendall = ケンダル
rules-kendall-throw = 棒を4本投げ、白い面が出た本数が出目になります。1本もなければ5です。
    1、4、5が出たら、コマを動かしてからもう一度投げます。
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = 孤立した相手のコマがいるマスに止まると「攻撃」になり、2つのコマが入れ替わります。
    ペア（続き番号のマスに並んだ同じ色の2つ）を攻撃することはできません。安全マスはありません。
rules-kendall-water = どのコマも、26番にぴったり止まらないと先へ進めません。
    27番に止まったコマは水没し、15番に戻ります。空いていなければ、15より小さい番号で一番近い空きマスに戻ります。
rules-kendall-off = コマが盤から出ると「上がり」です。上がるにはぴったりの出目が必要で、26番からは5、28番からは3、29番からは2、30番からは1です。28、29、30番のコマは、上がる以外には動かせません。

## Hints, and why a move is best

hint-best = おすすめは{ $play }。
hint-chances = それぞれの手を選んだときの勝率：
hint-confirm = ヒントで最善手を見ますか？見ると、この対局では星をもらえず、勝っても次のレベルに進めません。
reason-wins = これで勝ちが決まります。
reason-drowns = 水没は損に見えますが、このコマは戻ったほうが役に立ちます。
reason-bears-off = コマが1つ上がります。
reason-captures = 相手のコマをスタートに戻せます。
reason-swaps-ahead = 相手のコマを攻撃して、後ろに戻せます。
reason-extra-throw = もう一度投げられます。
reason-makes-block = 相手が飛び越せないブロックを作れます。
reason-makes-pair = 攻撃されないペアを作れます。
reason-reaches-safety = 安全マスに入れます。
reason-avoids-water = 水没を避けられます。
reason-leaves-waters-reach = 水没するしかなくなるおそれのあったコマを逃がせます。
reason-keeps-block = ブロックを崩さずに済みます。
reason-keeps-pair = ペアを崩さずに済みます。
reason-leaves-first-row = コマを上段から出せます。
reason-escapes = 攻撃されうるコマが少なくて済みます。
reason-keeps-safety = コマを安全マスに残せます。
reason-keeps-from-water = 水没するしかなくなるおそれのあるマスを避けられます。
reason-brings-up-last = 一番遅れているコマを進められます。
reason-leads = 先頭のコマが上がりに近づきます。
reason-judgement = 決め手は1つではありませんが、コマの配置が一番よくなります。

## The daily puzzles, and the lobby

puzzle-heading = パズル{ $number }/{ $count } · { $date }
puzzle-task = あなたは{ $side }です。最善手はどれ？チャンスは1回です。
puzzle-solved = 正解！最善手は{ $play }。
puzzle-missed = 残念！最善手は{ $play }でした。
puzzle-practice = 練習 · { $date }のパズル
puzzle-practice-task = あなたは{ $side }です。最善手はどれ？何度でも試せます。
puzzle-try-again = { $play }は最善手ではありません。もう一度どうぞ。
puzzle-yours = あなたの手
puzzle-score = { $count }問中{ $solved }問正解
puzzle-streak = パズル連続記録：{ $days }日 · 最高：{ $best }日
puzzle-next = 次のパズルは{ $when }に公開されます。
puzzle-mend-streak = 昨日のパズルに1問正解すると、連続記録が続きます。
puzzle-shared = { $name } · { $date }のセネトパズル
reminder = 今日のセネトパズルが届いています。
reminder-streak = 連続記録は{ $days }日です。
reminder-last = パズルに1問も解答しなければ、リマインドはこれが最後です。
reminders-begin = セネトパズルのリマインドは、ここにお送りします。
reminders-on = 明日から、その日のパズルに解答していなければ、今ごろの時刻にDMを送ります。{ $limit }回続けて応じなければ、リマインドを停止します。
reminders-off = パズルのリマインドは送りません。
lobby-challenges = 相手を募集中
lobby-tournaments = 参加できる大会
lobby-entrants = { $count }人
lobby-games = 観戦できる対局
lobby-empty = このチャンネルでは今、誰も対局していません。一番乗りしましょう！
lobby-last-played = ここでの最後の対局は{ $when }に終わりました。
lobby-callable = { $count ->
    [0] 相手を募集しても今は呼び出せる人がいませんが、募集はここに残ります。
   *[other] 相手を募集すると、{ $count }人を呼び出します。
  }
daily-heading = { $date }のセネトパズル
daily-task = 局面は3つ、チャンスはそれぞれ1回です。最善手を見つけられますか？
daily-solvers = 昨日1問以上正解したプレイヤー：
daily-solver = { $name }（{ $days }日連続）
daily-beginners = { $names }（連続記録1日目）
daily-others = ほか{ $count }人
daily-stopped = ここでは1週間、誰も毎日のパズルを遊ばなかったため、投稿を停止しました。管理者は { $command } で再開できます。
daily-on = このチャンネルに毎日パズルを投稿します。初回は{ $time }です。停止するには、このコマンドに { $undo } を付けて実行してください。
daily-off = このサーバーには毎日のパズルを投稿しません。

## Reviews

review-whose = 対局{ $game }で、どちらの手を振り返りますか？
review-heading = 対局{ $game }の振り返り · { $name }
review-no-choices = 手の選び方で差がつく場面はありませんでした。
review-hinted = ヒントを見たあとの手は数えません。
review-finest = { $name }の一番の好手は、出目{ $throw }での{ $play }でした。
review-luck = 出目は{ $name }に味方しました。
review-luck-even = 出目の運は互角でした。
review-luck-rounds = { $count ->
    [1] ラウンド{ $rounds }では、出目は{ $name }に味方しました。
   *[other] ラウンド{ $rounds }では、いずれも出目は{ $name }に味方しました。
  }
review-luck-rounds-even = { $count ->
    [1] ラウンド{ $rounds }では、出目の運は互角でした。
   *[other] ラウンド{ $rounds }では、いずれも出目の運は互角でした。
  }
review-key = グラフは{ $name }の1投ごとの勝率です。番号は、特に大きなミスを示します。
review-chart = 対局{ $game }での{ $name }の勝率を、1投ごとに示したグラフ。{ $first }%で始まり、{ $lowest }%から{ $highest }%の間を動き、{ $last }%で終わります。
review-flawless = 大きなミスはありませんでした。
mistake-heading = ミス { $number }/{ $count }
mistake-own = あなた（{ $side }）は出目{ $throw }で{ $play }と指しました。
mistake-theirs = { $name }（{ $side }）は出目{ $throw }で{ $play }と指しました。
mistake-task = もっと良い手を探しましょう。
mistake-solved = 正解！{ $play }のほうが良い手です。
mistake-improved = { $play }のほうが良い手ですが、最善手ではありません。
mistake-missed = 残念！{ $play }では良くなりません。
mistake-best = 最善手は{ $play }です。
mistake-cost = 実戦の{ $play }で、勝率が{ $cost }下がりました。

## Replays and lists of games

replay-heading = 対局{ $game } · { $page }/{ $pages }
replay-chance = { $name }の勝率：{ $chance }%
replay-mistake = このミスで勝率が{ $cost }下がりました。最善手は{ $play }でした。
replay-chances = それぞれの手を選んだときの{ $name }の勝率：
replay-played = 実戦の手
replay-goes-on = 対局はまだ続いています。
replay-record = 対局{ $game }の棋譜です。
replay-no-log = 対局{ $game }の棋譜は保存されていません。
games-heading = { $name }の対局
games-none = ここでの対局はまだありません。
games-key = 対局を見るには、{ $replay } か { $review } に番号を指定してください。
games-against = 相手：{ $other }
games-between = { $challenger } 対 { $opponent }
progress-challenge = 返事待ち
progress-under-way = 対局中
progress-to-play = こちらの番
progress-waiting = 相手の番
progress-void = 無効
progress-won = 勝ち
progress-won-by-resignation = 相手の投了で勝ち
progress-won-on-time = 時間切れ勝ち
progress-lost = 負け
progress-resigned = 投了負け
progress-lost-on-time = 時間切れ負け

## Leaderboards and statistics

leaderboard-rating = レートランキング
leaderboard-skill = 実力ランキング
leaderboard-wins = 勝利数ランキング
leaderboard-points = 得点ランキング
leaderboard-puzzles = パズル連続記録ランキング
leaderboard-puzzles-empty = ここではまだ誰もパズルに正解していません。一番乗りしましょう！
leaderboard-key-puzzles = 連続日数、最高記録
leaderboard-skill-empty = まだ誰もいません。人かコンピューターとこのルールで1局終えて、一番乗りしましょう。
leaderboard-key-skill = 最善手率、差がつく場面の数
leaderboard-skill-placing = 順位未定（差がつく場面が{ $choices }回未満）
leaderboard-own-skill-placing = 順位がつくには、差がつく場面が{ $choices }回必要です。{ $name }さんの直近の対局では{ $made }回です。
latest-games = 各自の直近{ $games }局
season = シーズン{ $season }
leaderboard-empty = まだ誰もいません。レート戦を1局終えて、一番乗りしましょう。
leaderboard-key-rated = レート、勝-敗、得点
leaderboard-key = 勝-敗、得点
leaderboard-placing = 順位未定（レート戦{ $games }局未満）
leaderboard-row = { $name }：{ $wins }勝{ $losses }敗、{ $points }点
leaderboard-own = { $name }さんは{ $players }人中{ $rank }位です。
leaderboard-own-placing = { $name }さんは、レート戦をあと{ $games }局終えると順位がつきます。
leaderboard-absent = あなたはこのランキングに載っていません。
stats-heading = { $name }の戦績
stats-none = ここで終えた対局はまだありません。
stats-rating = レート{ $rating }
stats-rank = 今シーズン{ $rank }位
stats-placing = 順位未定
stats-record = { $kind }：{ $wins }勝{ $losses }敗
stats-unrated = { $rules }（フリー戦）
stats-computer = 対 { $level }
stats-hinted = 対 { $level }（ヒントあり）
stats-rungs = { $rules }：{ $rungs }
stats-skill = 直近{ $games }局の最善手率は{ $share }%です。
stats-improving = それ以前の{ $before }%から上がっています。
stats-worsening = それ以前の{ $before }%から下がっています。
stats-steady = それ以前と変わりません。
stats-winning = 連勝：{ $count } · 最多連勝：{ $best }
stats-losing = 連敗：{ $count } · 最多連勝：{ $best }
stats-against-you = あなたに対して：{ $wins }勝{ $losses }敗
stats-titles = 大会：優勝{ $titles }回、3位以内{ $podiums }回
throws-heading = { $rules }での出目
throws-row = 出目{ $count }：{ $times }回（通常{ $low }～{ $high }回）
throws-key = 公平に投げていても、20項目に1つほどは通常の範囲を外れます。

## Tournaments

tournament-untitled = セネト大会
tournament-swiss = 全員が毎ラウンド、勝ち点の近い相手と対局します。
tournament-swiss-rounds = 全員が{ $rounds }ラウンド、勝ち点の近い相手と対局します。
tournament-knockout = 一度負けたら敗退です。
tournament-arena = { $minutes }分間で勝利数を競います。参加も休憩も、いつでもできます。
tournament-round-robin = 1ラウンドずつ進む、1回総当たりです。
tournament-league = 1回総当たりで、全対局が同時に始まります。
tournament-nobody-yet = 参加者はまだいません。
tournament-entrants = 参加者{ $count }人：{ $names }
tournament-starts = 開始は{ $time }（{ $when }）です。
tournament-starts-by-itself = { $fewest }～{ $most }人で行います。{ $name }か管理者は、予定より早く開始できます。
tournament-how-it-starts = { $fewest }～{ $most }人で、{ $name }か管理者が開始します。開始しないと{ $when }に期限切れになります。
tournament-round = ラウンド{ $round }/{ $rounds }
tournament-next-round = 次は{ $when }に開始
tournament-bell = アリーナは{ $when }に終了します。
tournament-will-close = 最後の{ $minutes }分間は、新しい対局は始まりません。
tournament-closing = 残り{ $minutes }分を切ったため、新しい対局は始まりません。
tournament-short-handed = { $count ->
    [0] まだ誰もいません。2人が参加しだい、対局が始まります。
   *[other] 相手を待っている人がいます。参加すれば、すぐに対局できます。
  }
tournament-thread-round = ラウンド{ $round }
tournament-games-left = 残り{ $count }局
tournament-pairing = { $name } 対 { $other }
tournament-game = 対局{ $game }
tournament-beat = { $winner }が{ $loser }に勝利
tournament-forfeited = { $winner }が{ $loser }に不戦勝
tournament-no-show = { $winner }の不戦勝（{ $loser }欠場）
tournament-both-absent = { $name }と{ $other }は対局せず
tournament-key-swiss = 勝ち点、対戦相手の勝ち点合計
tournament-key-knockout = 勝ち抜いたラウンド数
tournament-key-points = 勝ち点
tournament-key-cross = 各行は、そのプレイヤーのA、B、C…との結果です。1は勝ち、0は負け、ドットは未対局で、最後が勝ち点です。
tournament-note-bye = 不戦勝
tournament-note-left = 棄権
tournament-note-absent = 欠場
tournament-note-out = 敗退
tournament-note-paused = 休憩
tournament-row = { $name }：勝ち点{ $points }
tournament-own-place = あなたは勝ち点{ $points }で、{ $players }人中{ $place }位です。
tournament-own-game = あなたの相手は{ $other }
tournament-own-bye = このラウンドは相手がいないため不戦勝で、勝ち点1が入ります。
tournament-own-waiting = このラウンドのほかの対局が終わるのを待っています。
tournament-own-done = あなたの対局はすべて終わりました。
tournament-own-absent = もう一度参加するまで、あなたの対局は組まれません。
tournament-own-free = 相手が空きしだい、あなたの対局が組まれます。
tournament-own-out = あなたはこの大会で敗退しました。
tournament-own-left = あなたは大会を棄権しました。
tournament-own-removed = あなたはこの大会から除外されました。
tournament-finished = 最終順位
tournament-cancelled = 大会は中止になりました。
tournament-lapsed = 大会は、開始されないまま期限切れになりました。
tournament-too-few = 参加者が{ $fewest }人に満たなかったため、開催されませんでした。
tournament-skipped = 開始時刻にボットがオフラインだったため、開催されませんでした。
tournament-cut-short = 主催者が大会を途中で終了しました。
tournament-out-of-pairs = 全{ $rounds }ラウンドのうち、ラウンド{ $round }で終了しました。抜けた人がいて、残りの人では再戦なしに対局を組めなかったためです。
tournament-warning = { $title }は{ $when }に始まります。
tournament-call-back = 前回出場した方は、今回も出るなら参加してください。
tournament-moved = { $title }の開始は{ $time }に変更されました。棄権しない限り、参加はそのまま有効です。
tournament-byes = { $names }：このラウンドは相手がいないため不戦勝で、勝ち点1が入ります。
tournament-resting = { $name }：このラウンドは対局がありません。
tournament-removal = { $name }さん、主催者があなたを{ $title }から除外しました。
tournament-call = { $name } 対 { $other }：大会の対局の準備ができました。
tournament-first-move = { $minutes }分以内に最初の1手を指さなかった側は、不戦敗になります。
tournament-first-move-in-time = 時間切れまでに最初の1手を指さなかった側は、不戦敗になります。
tournament-reserve = 1手の持ち時間が切れると、{ $reserve }の予備時間が減り始めます。それも使い切ったときに、初めて負けになります。
tournament-say-here = 自分の番でなければ「{ $button }」を選んでください。選んでおくと、相手が現れなかったときに勝ちになります。
tournament-here = 準備OKを受け付けました。相手が時間内に最初の1手を指さなければ、あなたの勝ちです。
tournament-here-move = あなたの番です。時間内に最初の1手を指さないと、不戦敗になります。
tournament-champion = 優勝は{ $name }！
tournament-champions = { $count }人が同率で優勝！
tournament-no-champion = 大会は優勝者なしで終わりました。
tie-break-opponents = 勝ち点が同じ場合は、対戦相手の勝ち点合計が多いほうが上位です。
tie-break-losses = ほかの条件が同じ場合は、負けが少ないほうが上位です。
tie-break-games = 同点の順位は、直接対決の結果で決まりました。
tournament-next = 次回の開始は{ $time }です。
tournament-series-stopped = これが2回続いたため、この大会の定期開催を終了します。
tournament-series-ends = この大会の定期開催を終了します。
tournament-created = 大会の参加受付を始めました。自分も出るなら参加し、全員そろったら開始してください。
tournament-scheduled = 大会の参加受付を始めました。{ $time }に自動で始まります。自分も出るなら参加してください。
tournament-joined = 参加しました。あなたの対局のたびに通知します。
tournament-joined-for = 参加しました。開始は{ $time }です。あなたの対局のたびに通知します。
tournament-joined-again = 参加しました。対局は次のラウンドからです。
tournament-joined-arena = 参加しました。相手が空きしだい、対局が組まれます。
tournament-pings-anyway = 通知はオフになっていますが、この大会で必要なときは通知します。
tournament-paused = 休憩に入りました。進行中の対局があれば、最後まで続けてください。もう一度参加するまで、次の対局は組まれません。
tournament-started = 大会が始まりました。ここからは自動で進行します。
tournament-edited = 大会の内容を変更しました。参加者は全員そのままです。
tournament-series-follows = その後の定期開催の日時も、これに合わせて変わります。
tournament-confirm-leaving = 大会を棄権しますか？進行中の大会の対局は負けになり、再参加はできません。これまでの結果は残ります。
tournament-confirm-striking = リーグ戦を棄権しますか？進行中のリーグ戦の対局は負けになり、再参加はできません。終えた対局が半分未満のため、あなたの結果はすべて順位表から取り消されます。
tournament-confirm-cancelling = 大会を中止しますか？優勝者は決まりません。2人ともコマを動かした対局は続き、それ以外は誰の成績にも入りません。
tournament-confirm-finishing = 大会を今すぐ終了し、現在の順位で入賞者を決めますか？終わっていない対局は、大会の成績に入りません。そのうち2人ともコマを動かした対局は続き、それ以外は誰の成績にも入りません。
tournament-removed = { $name }をこの大会から除外しました。ほかの大会には引き続き参加できます。
tournament-awarded = 対局{ $game }は{ $name }の勝ちです。大会の成績には入りますが、レートは変わりません。
tournaments-heading = 大会一覧
tournaments-none = 大会はまだありません。{ $command } で作れます。
stage-open = 参加受付中
stage-playing = 開催中
stage-finished = 終了
stage-won = 優勝：{ $name }
stage-shared = { $count }人が同率優勝
stage-cancelled = 中止
stage-not-held = 不開催

## Settings, and being forgotten

settings-heading = あなたの設定
settings-saved = 設定を保存しました
settings-auto-throw-on = 自動で投げます。
settings-auto-throw-off = 自分で投げます。
auto-throw-switched-on = これからは、あなたのすべての対局で自動で投げます。
auto-throw-switched-off = これからは、すべての対局で自分で投げてください。
settings-style-tiles = 盤はタイル画像で表示します。
settings-style-unicode = 盤は標準の絵文字で表示します。
settings-style-text = 盤は読み上げ用のテキストで表示します。
settings-pings-on = 挑戦、手番、結果を通知します。
settings-pings-off = 参加した大会についてだけ通知します。
settings-challenges-on = 指名での挑戦を受け付けます。
settings-challenges-off = 指名での挑戦は受け付けません。
settings-call-backs-off = 定期開催の大会は、参加した回についてだけ通知します。
settings-language-chosen = 日本語で表示します。
settings-language-automatic = 対応していれば、Discordと同じ言語で表示します。
settings-language-system = 対応していれば、お使いのコンピューターと同じ言語で表示します。
settings-calls-on = このチャンネルで募集があれば呼び出します。
settings-calls-elsewhere = ほかの{ $count }個のチャンネルで募集があれば呼び出します。
settings-reminders-on = 毎日、パズルのリマインドを送ります。
settings-reminders-off = パズルのリマインドは送りません。
forget-confirm = 進行中の対局を投了し、挑戦の取り下げと大会の棄権をしたうえで、すべてのサーバーであなたのID、名前、設定、レート、戦績を削除します。相手の成績と投稿済みのメッセージは残ります。管理者による参加禁止や非表示、同じ相手に再び挑戦できるまでの待ち時間があれば、名前なしでしばらく残ります。削除は元に戻せません。
forgotten = あなたのデータを削除しました。またいつでも遊びに来てください。
language-choose = どの言語で表示しますか？
cancelled = 何も変更していません。

## Admins

admin-defaults = 挑戦で指定がなければ、ここでの対局は{ $rules }、{ $time }です。
admin-defaults-either = 挑戦で指定がなければ、ここでの対局は{ $usual }か{ $quick }（受ける側が選択）、{ $time }です。
admin-language = ここでの公開メッセージの言語は{ $language }です。
admin-language-automatic = 対局のメッセージには2人に共通の言語を、なければサーバーの言語を使います。
admin-zone = ここで入力された時刻は、タイムゾーン{ $zone }の時刻として扱います。
admin-no-zone = このサーバーのタイムゾーンは未設定です。
admin-unset = 標準の設定を解除するには、その項目で「{ $automatic }」を選んでください。タイムゾーンの場合は { $none } を指定してください。
admin-voided = 対局{ $game }を無効にしました。誰の成績にも入りません。
admin-confirm-void = { $winner }が{ $loser }に勝った対局{ $game }を無効にしますか？勝利、得点、レートの変動が取り消されます。元には戻せません。
admin-void-replayed = 大会では、2人が対局をやり直します。
admin-void-forfeited = 2人のうち一方はすでに大会を抜けているため、大会ではその人の不戦敗になります。
admin-void-struck = 大会の成績にも入らなくなります。
admin-void-stands = 大会ではそのラウンドが終わっているため、大会での結果は変わりません。
admin-banned = このサーバーでの{ $name }の挑戦と大会参加を禁止しました。{ $undo } で元に戻せます。
admin-unbanned = { $name }は、このサーバーの挑戦と大会に参加できます。
admin-hidden = { $name }をこのサーバーのランキングで非表示にしました。対局は引き続きできます。{ $undo } で元に戻せます。
admin-shown = { $name }はこのサーバーのランキングに表示されます。
admin-confirm-season = シーズン{ $season }を始めますか？全員のレートがリセットされ、進行中の対局は新シーズンの成績になります。過去のランキングは { $command } で見られます。元には戻せません。
admin-season-started = シーズン{ $season }が始まりました。
season-over = シーズン{ $ended }が終わり、シーズン{ $season }が始まりました。
season-podium-row = { $name }：レート{ $rating }、{ $wins }勝{ $losses }敗
season-no-medals = メダルにはレート戦{ $games }局が必要なため、獲得者はいません。

## Refusals

apology = すみません、こちらで問題が起きました。対局は無事です。少し待ってからもう一度お試しください。
trouble-busy = 混み合っていて、対局を進められませんでした。少し待ってからもう一度お試しください。
trouble-not-shown = Discordに返答を表示できませんでした。対局の状況は { $command } で確認できます。
trouble-stopping = 処理の途中で再起動が必要になりました。1分ほど待ってからもう一度お試しください。
refused-self = 自分には挑戦できません。ほかの人を指名するか、{ $command } をどうぞ。
refused-bot = ほかのボットはセネトを遊べません。コンピューター戦は { $command } でどうぞ。
refused-rated-computer = コンピューター戦はレート戦にできません。{ $rated } を外してください。
refused-private-thread = 非公開の対局にスレッドは作れません。{ $private } か { $thread } を外してください。
refused-unseen-here = この会話はほかの人に見えないため、誰も挑戦を受けられません。サーバーか相手とのDMで挑戦するか、{ $command } でコンピューターと対局しましょう。
refused-forced-private = ここでの返答はあなたにしか見えないため、誰も挑戦を受けられません。相手とのDMか、このボットが追加されたサーバーで挑戦してください。{ $command } ならここでも使えます。
refused-unseen-by = { $name }はこのチャンネルを見られません。2人とも見られるチャンネルか、相手とのDMで挑戦してください。
refused-closed = { $name }は挑戦を受け付けていません。相手から挑戦してもらうか、募集に応じてもらうことはできます。
refused-already-challenged = { $name }にはすでに挑戦しています。返事を待つか、{ $command } で取り下げてください。
refused-paused = { $name }への前回の挑戦は成立しませんでした。次に挑戦できるのは{ $when }です。
refused-too-many-challenges = 返事待ちの挑戦が上限の{ $limit }件に達しています。先に1件取り下げてください。一覧は { $command } で見られます。
refused-too-many-games = { $name }は進行中の対局が上限の{ $limit }局に達しています。先にどれかを終える必要があります。
refused-already-playing = 2人はこのチャンネルですでに対局{ $game }をプレイ中です。{ $command } で表示できます。
refused-own-challenge = 自分の挑戦は受けられません。ほかの人を待ちましょう。断ると取り下げになります。
refused-not-your-challenge = これはほかの人への挑戦です。自分で始めるには { $command } をどうぞ。
refused-nothing-to-decline = 誰でも受けられる募集なので、断る必要はありません。
refused-not-open = その挑戦の受付は終わりました。
refused-rematch-elsewhere = その対局は別の場所で行われました。再戦はそちらで申し込んでください。
refused-accept-first = 挑戦を受けると、対局が始まります。
refused-no-calls-here = 呼び出しができるのは、サーバーのチャンネルと公開スレッドだけです。
refused-game-shared = この対局はシェア済みです。
refused-cannot-write = DiscordであなたにDMを送れないため、リマインドできません。このボットが追加されたサーバーからのDMを許可して、もう一度お試しください。
refused-no-game-waits = 今、あなたの番の対局はありません。
refused-opponent-gone = そのプレイヤーはセネトをやめました。{ $command } で別の相手を探しましょう。
refused-banned = { $name }は、このサーバーの挑戦と大会への参加を管理者に禁止されています。
refused-no-game = ここには、あなたの進行中の対局はありません。{ $challenge } か { $computer } で始めましょう。
refused-game-elsewhere = このチャンネルには、あなたの進行中の対局はありません。{ $command } に対局の番号を指定すると、ここに呼び出せます：
refused-which-game = どの対局ですか？{ $option } オプションで番号を指定してください：
refused-no-such-game = ここに対局{ $game }はありません。ほかの人の対局は、行われているチャンネルでだけ見られます。
refused-no-finished-game = あなたが終えた対局はまだありません。
refused-unreadable = すみません、対局{ $game }を読み込めないため、保留にしました。ほかに影響はないので、新しい対局を始められます。
refused-not-your-game = これはほかの2人の対局です。自分で始めるには { $command } をどうぞ。
refused-other-conversation = 対局{ $game }は別の会話で行われています。続きはそちらでどうぞ。ここから投了するには { $command } を使ってください。
refused-changed = 対局がすでに進んでいたため、何もしませんでした。今の状況は { $command } で確認できます。
refused-not-accepted = 対局{ $game }は、まだ返事待ちの挑戦です。
refused-not-finished = 対局{ $game }はまだ終わっていません。
refused-never-played = 対局{ $game }は、成立しなかった挑戦です。
refused-over = 対局{ $game }は終了しました。{ $command } で次の対局を始めましょう。
refused-already-void = 対局{ $game }はすでに無効です。
refused-not-your-turn = 今は{ $other }の番です。
refused-throw-first = まず { $command } で投げてください。
refused-already-thrown = すでに投げています。
refused-unreadable-step = 手を読み取れませんでした。1～30のマスを1つ、または12-15のように2つ入力してください。
refused-no-such-step = 選べる手の中に、当てはまるものがありません。
refused-ambiguous = 当てはまる手が複数あります。
refused-hint = ヒントはコンピューター戦専用です。この対局が終わったら、{ $command } で最善手を確認できます。
refused-too-long = この対局は長すぎて振り返りができません（上限{ $limit }手）。{ $command } なら全部見られます。
refused-still-busy = 前のリクエストを処理中です。返答を待ってから、もう一度お試しください。
refused-busy = ただいま混み合っています。少し待ってからもう一度お試しください。
refused-puzzle-tried = そのパズルの1回のチャンスは使用済みです。続きは { $command } でどうぞ。
refused-puzzle-expired = その日のパズルは締め切りました。今日の分は { $command } でどうぞ。
refused-already-shared = その日の結果は、ここでシェア済みか、シェアできるチャンネル数の上限に達しています。
refused-streaks-filtered = パズル連続記録は、シーズンやルールで分かれていません。{ $period }、{ $rules }、{ $season } を外してください。
refused-skill-period = 実力は、各プレイヤーの直近の対局で決まります。{ $period } と { $season } を外してください。
refused-server-only = サーバー用の機能なので、DMでは使えません。
refused-rating-per-season = レートはシーズン単位で、全ルール共通です。月別やルール別に見るには、{ $wins } か { $points } を選んでください。
refused-month-with-season = 月とシーズンは同時に指定できません。{ $period } か { $season } を外してください。
refused-no-such-season = このサーバーは現在シーズン{ $season }です。1～{ $season }から選んでください。
refused-needs-manage-server = 「サーバー管理」の権限が必要です。
refused-season-changed = 確認の間にシーズンが変わったため、何もしませんでした。
refused-daily-cannot-post = このチャンネルには投稿できません。別のチャンネルを使うか、ボットにここの閲覧とメッセージ送信を許可してください。
refused-time-unreadable = 日時を読み取れませんでした。{ $soon }、{ $weekday }、{ $date } のように入力してください。
refused-time-ambiguous = その日付は2通りに読めます。{ $date } のように、年を先に書いてください。
refused-time-two-ways = { $one } とも { $other } とも読めます。意図したほうを入力してください。
refused-time-range = { $weekday } のように、開始の日時だけを指定してください。
refused-time-no-such-date = その日付は存在しません。
refused-time-skipped = その夜は時計が進められるため、その時刻は存在しません。
refused-time-abbreviation = その略称が、その日付でどのタイムゾーンを指すのか分かりません。略称を外し、{ $option } のようにオプションで指定してください。
refused-time-no-hour = { $weekday } のように、時刻も指定してください。
refused-time-no-zone = タイムゾーンが分かりません。{ $option } オプションで指定するか、管理者に { $command } で設定してもらってください。
refused-time-unknown-zone = そのタイムゾーンは見つかりません。{ $example } など、候補の中から選んでください。
refused-time-past = その日時はすでに過ぎています。
refused-time-far = { $days }日後より先の日時は指定できません。
refused-tournament-needs-server = 大会は、このボットが追加されたDiscordサーバーで開けます。
refused-tournament-cannot-post = このチャンネルには投稿できないため、ラウンドをお知らせできません。別のチャンネルを使うか、ボットにここの閲覧とメッセージ送信を許可するよう管理者に頼んでください。
refused-tournament-not-in-thread = このプライベートスレッドには投稿できないため、ラウンドをお知らせできません。ここでボットをメンションして追加してから、もう一度お試しください。
refused-tournament-one-here = このチャンネルにはすでに大会があります。{ $command } で表示できます。別のチャンネルなら新しく開けます。
refused-tournament-name = 大会の名前は{ $limit }文字までです。
refused-tournament-rounds = ラウンド数を選べるのはスイス式だけです。{ $option } を外してください。
refused-tournament-minutes = 開催時間を分で指定できるのはアリーナだけです。{ $option } を外してください。
refused-tournament-slow-arena = アリーナでは対局が時間内に終わるよう、分単位の持ち時間を選んでください。
refused-tournament-repeat = 定期開催には、初回の開始日時が必要です。{ $option } も指定してください。
refused-tournament-waiting = このサーバーでは、開始日時を待っている大会が上限の{ $limit }件に達しています。
refused-tournament-own-waiting = 開始日時を待っているあなたの大会が、管理者以外の上限の{ $limit }件に達しています。
refused-tournament-no-edit = 変更する内容を、{ $starts } か { $name }、または両方で指定してください。
refused-tournament-which = 当てはまる大会が複数あります。{ $option } オプションで1つ選んでください。
refused-tournament-none = ここには大会が見つかりません。{ $command } で作れます。
refused-tournament-no-game-left = 大会の最後の対局がすでに始まっているため、あなたが出られる対局はありません。
refused-tournament-not-started = この大会はまだ始まっていないため、順位がありません。中止することはできます。
refused-tournament-no-entrant = そのプレイヤーはこの大会に参加していません。
refused-tournament-not-awaited = このサーバーには、その対局の結果を待っている大会はありません。
refused-tournament-not-in-game = 勝者は、その対局の2人から選んでください。
refused-tournament-own-game = その操作では、自分の対局の勝敗を決めることになります。管理者に頼んでください。
refused-tournament-full = この大会は満員です（定員{ $limit }人）。
refused-tournament-entered = この大会にはすでに参加しています。
refused-tournament-not-entered = この大会には参加していません。
refused-tournament-left = この大会は棄権したため、再参加できません。
refused-tournament-out = あなたはもうこの大会の参加者ではなく、再参加もできません。
refused-tournament-not-organiser = その操作ができるのは、大会の作成者か管理者だけです。
refused-tournament-too-few = 大会には{ $fewest }人以上が必要です。参加者が増えるのを待ちましょう。
refused-tournament-started = この大会はすでに始まっています。経過は { $command } で見られます。
refused-tournament-over = この大会は終了しました。{ $command } で次の大会を作れます。
refused-outdated-button = すみません、そのボタンはもう使えません。すべての機能は { $command } から使えます。
refused-unknown-command = そのコマンドはありません。一覧は { $command } で見られます。
refused-bad-option = { $option } が指定されていないか、使えない値です。

## Why a move is not allowed

illegal-none-at-home = スタートに自分のコマがありません。
illegal-no-piece = { $square }番には、動かせる自分のコマがありません。
illegal-split-count = 動かせる数は、{ $short }か{ $long }、または合計の{ $total }だけです。
illegal-count = ここでは、ちょうど{ $count }マス動かします。
illegal-forward-first = 後退できるのは、自分のコマがどれも前に進めないときだけです。
illegal-never-backward = このルールでは後退できません。
illegal-already-moved = そのコマは、今回の出目ですでに動いています。
illegal-whole-throw = 出目は使い切る必要がありますが、その手では残りを使えません。
illegal-larger-count = 片方の出目しか使えないため、大きいほうを使います。

## What is in a piece's way

bar-must-stop = { $square }番にぴったり止まる必要があります。
bar-exact-count = { $square }番から上がるには、ちょうど{ $count }が必要です。
bar-first-row = 上段に味方のコマがある間は上がれません。
bar-below-start = 1番より手前には戻れません。
bar-own-piece = { $square }番には味方のコマがあります。
bar-safe-square = { $square }番のコマは安全マスにいます。
bar-pair = { $first }～{ $last }番のペアを攻撃することはできません。
bar-block = { $first }～{ $last }番のブロックが道をふさいでいます。

## Descriptions of commands and their options

about-senet = 古代エジプトのすごろく、セネトで遊ぶ
about-senet-admin = このサーバーのセネトを管理する
menu-challenge = セネトで挑戦する
about-help = 初めての方はこちら
about-learn = 遊びながら3分でセネトを覚える
about-puzzle = 今日のパズル3問を解く
about-lobby = 参加や観戦ができる対局を探す
about-challenge = 友だちに挑戦する、または相手を募集する
about-computer = コンピューターと対局する
about-throw = 棒またはサイコロを投げる
about-move = コマを動かす
about-board = 自分の盤をこのチャンネルに表示し直す
about-resign = 投了する、または挑戦を取り下げる
about-hint = コンピューター戦でヒントをもらう
about-review = 終わった対局でもっと良い手を探し、運の差を見る
about-replay = 対局を1手ずつたどる
about-leaderboard = このサーバーのランキングを見る
about-stats = プレイヤーのレートと戦績を見る
about-games = プレイヤーの対局一覧を見る
about-settings = 設定を確認・変更する
about-forget-me = 自分のデータをすべて削除する
about-rules = ルールを読む
about-defaults = サーバー標準のルール、持ち時間、言語、タイムゾーンを確認・設定する
about-daily = このチャンネルに毎日パズルを投稿する
about-void = 対局を無効にする（終了後でも可）
about-hide = プレイヤーをランキングで非表示・再表示する
about-season = レートの新シーズンを始める
about-ban = プレイヤーのここでの挑戦と大会参加を禁止する、または解除する
about-tournament = 大会を運営する
about-tournament-create = 大会を作って参加を受け付ける
about-tournament-edit = 開始前の大会の日時や名前を変更する
about-tournament-start = 大会を今すぐ開始する
about-tournament-standings = 順位表と自分の対局を見る
about-tournament-leave = 大会を棄権する
about-tournament-cancel = 優勝者を決めずに大会を中止する
about-tournament-list = このサーバーの大会一覧を見る
about-tournament-finish = 大会を今すぐ終了し、入賞者を決める
about-tournament-remove = プレイヤーを大会から除外する（参加禁止にはしない）
about-tournament-award = 対局の勝者を裁定する
option-opponent = 対局の相手（省略時は誰でも受けられる）
option-rules = 使うルール
option-points = 複数ラウンドのマッチを何点先取で行うか
option-clock = 持ち時間
option-rated = Falseでレートが変わらないフリー戦にする
option-thread = 新しいスレッドで対局する
option-private = 対局を自分だけに表示する
option-level = コンピューターの強さ（省略時は自分の次のレベル）
option-game = 対局の番号（複数あるとき）
option-game-required = 対局の番号
option-game-latest = 対局の番号（省略時は自分の最新の対局）
option-piece = コマのマス（例：12）または手（例：12-15）
option-by = 順位の基準
option-period = 集計する期間（今シーズンか今月）
option-rules-counted = このルールの対局だけ集計する
option-season = 過去のシーズンの番号
option-whose = 見たいプレイヤー（省略時は自分）
option-player = 対象のプレイヤー
option-auto-throw = 自動で投げる
option-style = 自分の番での盤の表示方法
option-pings = 挑戦、手番、結果の通知を受け取る
option-challenges = 指名での挑戦を受け付ける
option-language = 自分だけに見えるメッセージの言語
option-server-language = 全員に見えるメッセージの言語
option-hidden = Falseで再表示する
option-banned = Falseで禁止を解除する
option-format = 組み合わせの方式（省略時はスイス式）
option-tournament-rules = 使うルール（省略時はサーバーの標準、なければクイック）
option-tournament-clock = 各対局の持ち時間（省略時は各5分）
option-rounds = スイス式のラウンド数
option-name = 大会の名前
option-starts = 開始日時を英語で（例：Friday 19:30、in 2 hours）
option-zone = タイムゾーン（例：Asia/Tokyo）
option-repeat = 毎日または毎週、定期開催する
option-minutes = アリーナを何分間開催するか（省略時は40分）
option-tournament = 対象の大会
option-winner = 勝者にするプレイヤー
option-at = 投稿する時刻（例：09:00、省略時は今の時刻）
option-off = Trueで投稿を停止する
choice-swiss = スイス式
choice-knockout = トーナメント式
choice-arena = アリーナ
choice-round-robin = 総当たり
choice-daily = 毎日
choice-weekly = 毎週
choice-rating = レート
choice-skill = 実力
choice-wins = 勝利数
choice-points = 得点
choice-puzzles = パズル連続記録
choice-season = 今シーズン
choice-automatic = 自動
choice-month = 今月

## The terminal

terminal-welcome = セネト：コマを1番から30番へ進めて、上がりを目指しましょう。
    { $learn } でレッスン、{ $help } でヘルプ、{ $quit } で終了。[角かっこ]内の言葉も入力できます。
terminal-resuming = 対局{ $game }を再開します。投了するには { $resign } と入力してください。
terminal-goodbye = すべて { $file } に保存しました。同じコマンドで対局の続きを再開できます。
terminal-saved = { $file } に保存しました
terminal-not-saved = { $file } を保存できませんでした：{ $error }
terminal-throw = Enterで投げる
terminal-move = あなたの手（英字、または12-15のようにマスの番号）
terminal-continue = Enterで次へ
terminal-next = 次はどうしますか
