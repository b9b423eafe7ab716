### Japanese, model-translated from the English catalogue.
###
### throw: 投げる (the act), 出目 (the count)
### sticks: 棒 (投げ棒 when they are introduced)
### pale side: 明るい面
### piece: コマ
### pawn: コマ
### square: マス; square 12 is 12番, or 12番マス where it could be taken for a piece's number
### move/step: 手, 動かす
### pair: ペア
### block: ブロック
### swap: 入れ替え
### capture: ヒット
### drown: 水没
### bear off: 上がる, 上がり; the place "off" is 盤外
### home: 自陣
### safe square: 安全マス
### game: 対局
### challenge: 挑戦
### round: ラウンド
### match: マッチ
### rating: レート
### tournament: 大会
### bye: 不戦勝
### forfeit: 不戦敗 (不戦勝 for the winner)
### tournament points: 勝ち点
### House of Rebirth: 再生の家
### House of Happiness: 幸福の家
### the water: 水の家
### Three Truths: 三真理の家
### Re-Atoum: ラー・アトゥムの家
### Horus: ホルスの家

## Shared words

language-name = 日本語
side-dark = 黒
side-light = 白
# OUTDATED former-player = 元プレイヤー
anyone = 誰でも
no-name = （名前なし）
level-novice = 見習い
level-scribe = 書記官
level-pharaoh = ファラオ
clock-5m-3s = 持ち時間5分＋1手3秒
clock-15m-5s = 持ち時間15分＋1手5秒
clock-2m = 1手2分
clock-10m = 1手10分
clock-1h = 1手1時間
clock-1d = 1手1日
clock-3d = 1手3日
style-tiles = タイル画像
style-unicode = 標準の絵文字
style-text = テキスト（読み上げ用）
house-15 = 再生の家
house-26 = 幸福の家
house-27 = 水の家
house-28 = 三真理の家
house-29 = ラー・アトゥムの家
house-30 = ホルスの家
place-home = 自陣
place-off = 盤外
typed-home = 自陣, じじん, ホーム, ほーむ, スタート
typed-off = 盤外, ばんがい, 上がり, あがり, アガリ, 上り, 上がる, あがる, 上げる, あげる, ゴール, オフ, ベアオフ, 外
typed-to = から, より, ー, 〜, ～, −
typed-filler = を, へ, に, まで, 番, 番目, ばん, マス, マス目, ます, の, コマ, 駒, こま, 動かす, 進める, 進む, 戻す, 戻る, 移動, する, 。
step-in-words = { $from }から{ $to }
steps-in-order = { $first }、次に{ $second }
no-move = パス
month = { $year }年{ $month }月
date = { $year }年{ $month }月{ $day }日
percent = { $whole }.{ $tenth }%
page-of = { $page }/{ $pages }ページ
rules-with-length = { $rules }（{ $shortest }～{ $longest }分）
rated = レート戦
unrated = フリー戦
# OUTDATED unrated-no-server = フリー戦：レート戦にはサーバーへのボット追加が必要
unrated-daily-limit = フリー戦：2人の今日のレート戦は上限の{ $limit }局に到達

## Buttons. Keep them very short: a phone fits two or three on a line.

button-accept = 受ける
button-decline = 断る
button-throw = 投げる
button-auto-on = 自動:オン
button-auto-off = 自動:オフ
button-more = 詳細
button-hint = ヒント
# OUTDATED button-bring-down = 盤を一番下へ
button-how-to-play = 遊び方
button-resign = 投了する
button-keep-playing = 対局を続ける
button-rematch = 再戦
button-review = 振り返り
button-replay = リプレイ
# OUTDATED button-mistakes = 痛かった手
button-see-in-replay = リプレイで見る
button-download = ダウンロード
button-previous = 前へ
button-next = 次へ
button-first = 最初
button-last = 最後
button-back-by = { $count }戻る
button-forward-by = { $count }進む
button-learn = 遊んで覚える
button-begin-lessons = 最初のレッスン
button-play-computer = コンピューター戦
button-challenge-anyone = 相手を募集
button-rules = ルール
button-other-rules = ほかのルール
button-commands = コマンド
button-share = シェア
button-try-puzzles = 今日のパズルを解く
button-throws = 出目の記録
button-forget-me = データを削除
button-cancel = キャンセル
button-start-season = シーズン{ $season }を開始
button-join = 参加する
button-leave = 棄権する
button-start = 開始する
button-standings = 順位表
button-cancel-tournament = 大会を中止する
button-void = 無効にする
button-auto-throw-on = 自動投げをオンにする
button-auto-throw-off = 自動投げをオフにする
button-pings-on = 通知をオンにする
button-pings-off = 通知をオフにする
button-challenges-on = 挑戦を受け付ける
button-challenges-off = 挑戦を受け付けない
button-language = 言語
button-style-tiles = タイルで表示
button-style-unicode = 絵文字で表示
button-style-text = テキストで表示
button-step-drowns = { $step } 水没

## A challenge

challenge-to-someone = { $challenger }から{ $opponent }へ、セネトの挑戦状です！
challenge-to-anyone = { $challenger }がセネトの相手を募集中！誰でも受けられます。
challenge-goal = 30マスを進み、先に全部のコマが上がれば勝ち。
# OUTDATED challenge-either = { $usual }か{ $quick }を選べます。
# OUTDATED challenge-match = { $points }点先取のマッチです（1ラウンド約4点）。表示の所要時間は1ラウンドあたりの目安です。
challenge-thread = スレッドで対局
# OUTDATED challenge-lapses = 期限 { $when }
challenge-no-thread = スレッドを作れないため、このチャンネルで対局します。
challenge-declined = { $opponent }が{ $challenger }の挑戦を断りました。
challenge-withdrawn = { $challenger }が挑戦を取り下げました。
# OUTDATED challenge-lapsed = { $challenger }の挑戦は、返事がないまま期限切れになりました。
challenge-accepted = { $challenger }の挑戦を{ $opponent }が受けました。対局{ $game }の開始です！
thread-name = セネト 対局{ $game }
thread-playing = { $challenger }と{ $opponent }が { $thread } で対局{ $game }をプレイ中です。
thread-won = { $thread } で{ $winner }が{ $loser }に勝ちました。
thread-void = { $thread } での{ $challenger }と{ $opponent }の対局は無効になりました。

## The board. The three headings must fit on one line beside a name.

board-to-throw = { $name }が投げる番
board-to-throw-again = { $name }、もう1投！
board-to-move = { $name }が動かす番
board-text-to-throw = { $name }、あなたは{ $side }です。投げる番です。
board-text-to-move = { $name }、あなたは{ $side }です。動かす番です。
# OUTDATED board-off = { $name } 盤外{ $off }
# OUTDATED throw-sticks-in-words = 棒の出目は{ $count }
throw-die-in-words = サイコロの出目は{ $count }
# OUTDATED throw-split-in-words = 出目は短い棒が{ $short }、長い棒が{ $long }
throw-left = 残り{ $count }
throw-again = このあともう1投
throw-backward = 前に進めません
# OUTDATED throw-whole = 使い切りが必須
board-choices = 選べる手は{ $steps }です。
board-match = ラウンド{ $round }（{ $points }点先取）{ $name } { $score }点、{ $other } { $against }点
board-game = 対局{ $game }
board-deadline = 期限 { $when }
board-clock-ends = 期限 { $when }
board-no-reminders = 投稿できないためリマインドなし
board-last-warning = 最終警告：時間切れは{ $when }です。
position-side = { $owner }：{ $squares }。上がりは{ $off }個。
position-owner = { $side }、{ $name }
position-no-pieces = コマなし
position-at-home = 自陣に{ $count }個
position-house = { $square }（{ $house }）
which-step = { $steps }が考えられます。どの手にしますか？

## What a step would do, in a word or two. These go in brackets after it.

outlook-backward = 後退
outlook-swap = 入れ替え
outlook-capture = ヒット
outlook-drown = 水没
outlook-again = もう1投
outlook-safe = 安全
# OUTDATED outlook-then = 残り{ $count }
step-with-notes = { $step }（{ $notes }）

## What happened. $throw is a count, and $play is one or more steps.

# OUTDATED told-throw-off = { $name }が先に1を出して先手に。初手は{ $step }。
told-coin = コイントスで{ $name }が先手です。
told-play = { $name }の出目{ $throw }：{ $play }
# OUTDATED told-play-with-waste = { $name }の出目{ $throw }：{ $play }、残りの{ $left }は使えず
# OUTDATED told-blank = { $name }は出目0でパス
told-pass = { $name }の出目{ $throw }：パス。{ $obstacle }
told-stuck = { $name }はどの出目でも動けません。{ $obstacle }
told-round-won = { $name }の最後のコマが上がりました。
told-backward = 進めず後退
told-compelled = 出目を使い切るため
told-swap = 入れ替え
told-capture = ヒット
told-again = もう1投
told-drown = 水没して{ $square }番へ
told-drown-home = 水没して自陣へ
told-drown-taken = 水没、15番に空きがなく{ $square }番へ
# OUTDATED more-title = 対局{ $game }の最近の動き

## The end

# OUTDATED won = { $winner }の勝ち！{ $points }点獲得
won-by-resignation = { $loser }が投了しました。
won-on-time = { $loser }が時間切れになりました。
# OUTDATED won-round = ラウンド{ $round }は{ $winner }の勝ち！{ $points }点獲得
# OUTDATED won-unplayed = { $winner }の不戦勝です（レート変動なし）。
# OUTDATED won-by-no-show = { $loser }は1手も動かさなかったため、以後の組み合わせから外れます。スイス式なら再参加できます。
# OUTDATED void = { $challenger }と{ $opponent }の対局は無効になりました。
void-by-admin = 管理者の判断です。
# OUTDATED void-on-time = 一方のプレイヤーが現れませんでした。
void-unplayed = プレイが始まる前に終了しました。
rating-change = { $name }：レート{ $rating }（{ $change }）
# OUTDATED resign-void = { $other }との対局{ $game }を投了しますか？まだ始まっていないので、無効になります。
resign-match = { $other }との対局{ $game }を投了しますか？マッチ全体が負けになります。
resign-game = { $other }との対局{ $game }を投了しますか？負けとして記録されます。
resigned = 対局{ $game }を投了しました。

## Help

help-senet = セネトは古代エジプト生まれの2人用すごろく。投げ棒でコマを進め、先に全部上がれば勝ちです。
# OUTDATED help-new = 初めてですか？レッスンは3分、クイックの対局は{ $shortest }～{ $longest }分です。
help-commands = コマンド

## Lessons. The learner plays Dark, and $you and $them are the two sides' pieces.

lessons-title = セネト入門
lessons-history = セネトは5000年前のエジプトで遊ばれ、ツタンカーメンの墓にも盤が納められました。
# OUTDATED lessons-reconstructed = 当時のルールは失われたため、現代の復元ルールで遊びます。
# OUTDATED lessons-length = レッスンは全{ $count }回、どれも1手だけ。
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } あなた · { $them } 相手
lesson-sides-in-words = あなたは{ $you }です。
lesson-try-again = { $why }もう一度どうぞ。
lessons-done = これで準備完了！対局してみませんか？

lesson-track = コース
# OUTDATED lesson-track-task = コマは1番から30番のマスへ、折り返しながら進みます。棒を投げて、明るい面が出た数だけ進めます。
# OUTDATED     9番マスのコマを進めて、角を曲がりましょう。
lesson-track-wrong = それは別のコマです。9番マスは上段の右から2つ目です。
lesson-track-right = 正解！中段は右から左へ進み、下段でまた折り返します。
lesson-again = もう一度投げる
# OUTDATED lesson-again-task = 1、4、6が出たら、もう一度投げます。明るい面が1つもなければ6です。
# OUTDATED     一番後ろのコマを進めましょう。
# OUTDATED lesson-again-wrong = それは前のほうのコマです。一番後ろのコマは12番マスにあります。
lesson-again-right = 正解！このあともう一度投げられます。2か3なら相手の番になります。
# OUTDATED lesson-swap = 入れ替え
# OUTDATED lesson-swap-task = 相手のコマがいるマスに止まると、2つのコマが入れ替わります。
# OUTDATED     入れ替えができる手を探しましょう。
lesson-swap-wrong = そこは空きマスです。2マス先にある相手のコマを探しましょう。
lesson-swap-right = 正解！あなたは前に進み、相手のコマは18番に戻りました。
lesson-pair = ペア
# OUTDATED lesson-pair-task = 同じ色が2つ並ぶとペアになり、相手に入れ替えられません。
# OUTDATED     孤立した相手のコマと入れ替えましょう。
lesson-pair-wrong = そこは空きマスです。孤立したコマは22番にあります。
# OUTDATED lesson-pair-right = 正解！26、28、29番では、孤立したコマでも安全です。
lesson-block = ブロック
# OUTDATED lesson-block-task = 3つ並ぶとブロックになり、相手は飛び越せません。
# OUTDATED     ブロックを作りましょう。
# OUTDATED lesson-block-wrong = それではペアが崩れます。ペアの隣に3つ目を並べましょう。
# OUTDATED lesson-block-right = 正解！これで相手は11、12、13番を越えられません。
lesson-backward = 後退
# OUTDATED lesson-backward-task = どのコマも前に進めないときは、1つを後退させます。
# OUTDATED     ペアになるように後退しましょう。
# OUTDATED lesson-backward-wrong = それでは2つとも孤立したままです。16番マスのコマを動かしましょう。
# OUTDATED lesson-backward-right = 正解！どのコマもまったく動けないときは、パスになります。
lesson-water = 水の家
# OUTDATED lesson-water-task = 27番は水の家。止まったコマは水没して、15番に戻ります。
# OUTDATED     水に落ちない手を選びましょう。
lesson-water-wrong = そのコマは水没して、15番に戻ってしまいます。
# OUTDATED lesson-water-right = 正解！ただし、ほかに手がなければ水に入るしかありません。
lesson-off = 上がり
# OUTDATED lesson-off-task = 30番を越えて盤外に出ると「上がり」。先に全部のコマが上がれば勝ちです。
# OUTDATED     1つ上がりましょう。
# OUTDATED lesson-off-wrong = そのコマでは、まだ上がれません。29番マスのコマなら、あと2で上がれます。
# OUTDATED lesson-off-right = 正解！残った出目は別のコマに使います。なお、上段に自分のコマがある間は上がれません。

## The rules. Each rule set has a name, and the five topics from "-throw" to "-off".

topic-goal = 目的
topic-throw = 投げ方
topic-move = 動かし方
topic-attack = 攻撃
topic-water = 水の家
topic-off = 勝ち方
# OUTDATED rules-goal = { $pieces }個のコマを1番から30番のマスへ進め、盤外に出すと「上がり」。先に全部上がれば勝ちです。
rules-track = コースは10マスずつの3段で、折り返しながら進みます。
rules-block-example = この例では、{ $them }が17、18、19番でブロックを作っています。
rules-attack-example = この例では、{ $them }の18、19番がペアで、23番は孤立しています。
# OUTDATED rules-points = 勝者は、盤に残った相手のコマ1個につき、下段なら1点、上段・中段なら3点を獲得します。
# OUTDATED rules-choose = セネト本来のルールは失われています。現代の遊び方と、1局の所要時間はこちら：

rules-classic = クラシック
# OUTDATED rules-classic-throw = 棒を4本投げ、明るい面の数が出目になります。1つもなければ6です。
# OUTDATED     1、4、6が出たら、もう一度投げます。
# OUTDATED rules-classic-move = コマを1つ、出目の数だけ動かします。自分のコマのマスには止まれません。相手のコマが3つ並んだブロックは飛び越せません。
# OUTDATED     どのコマも前に進めなければ、1つを後退させます。それも無理ならパスです。
# OUTDATED rules-classic-attack = 孤立した相手のコマがいるマスに止まると、2つのコマが入れ替わります。
# OUTDATED     ペアと、26、28、29番のコマは攻撃できません。
# OUTDATED rules-classic-water = 27番に止まったコマは水没し、15番に戻ります。空いていなければ、番号が一番小さい空きマスに戻ります。
# OUTDATED rules-classic-off = 上段に自分のコマがなければ、30番を越えて上がれます。残った出目で別のコマを動かします。

rules-classic-die = サイコロ版クラシック
# OUTDATED rules-classic-die-throw = サイコロを1個投げます。5は出ません。
# OUTDATED     1、4、6が出たら、もう一度投げます。
# OUTDATED rules-classic-die-move = { rules-classic-move }
# OUTDATED rules-classic-die-attack = { rules-classic-attack }
# OUTDATED rules-classic-die-water = { rules-classic-water }
# OUTDATED rules-classic-die-off = { rules-classic-off }

rules-quick = クイック
# OUTDATED rules-quick-throw = { rules-classic-throw }
# OUTDATED rules-quick-move = { rules-classic-move }
# OUTDATED rules-quick-attack = { rules-classic-attack }
# OUTDATED rules-quick-water = { rules-classic-water }
# OUTDATED rules-quick-off = { rules-classic-off }

rules-valentino = バレンティノ
# OUTDATED rules-valentino-throw = 短い棒3本と長い棒2本を投げ、明るい面を数えます。1つもなければパスです。
# OUTDATED     1つのコマを出目の合計だけ動かすか、2つのコマを短い棒と長い棒の出目でそれぞれ動かします。出目はできる限り使い切り、片方しか使えなければ大きいほうを使います。
# OUTDATED rules-valentino-move = コマは上段の自陣で待機し、「10＋出目」のマスからコースに入ります。前進のみで、動けるなら必ず動かします。
# OUTDATED     どのコマも、15番にぴったり止まらないと先へ進めません。15番か26番に止まると、もう一度投げられます。
# OUTDATED rules-valentino-attack = 孤立した相手のコマがいるマスに止まると「ヒット」。そのコマは相手の自陣に戻ります。
# OUTDATED     ペアと、15、26、28、29、30番のコマはヒットできません。
# OUTDATED rules-valentino-water = 27番に止まったコマは水没し、自陣に戻ります。
# OUTDATED rules-valentino-off = 上がるには、ぴったりの出目が必要です。26番からは5、28番からは3、29番からは2、30番からは1です。

rules-valentino-equal = 均一棒版バレンティノ
# OUTDATED rules-valentino-equal-throw = 同じ長さの棒を5本投げ、1つのコマを明るい面の数だけ動かします。明るい面がなければパスです。
# OUTDATED rules-valentino-equal-move = { rules-valentino-move }
# OUTDATED rules-valentino-equal-attack = { rules-valentino-attack }
# OUTDATED rules-valentino-equal-water = { rules-valentino-water }
# OUTDATED rules-valentino-equal-off = { rules-valentino-off }

rules-kendall = ケンダル
# OUTDATED rules-kendall-throw = 棒を4本投げ、明るい面の数が出目になります。1つもなければ5です。
# OUTDATED     1、4、5が出たら、もう一度投げます。
# OUTDATED rules-kendall-move = { rules-classic-move }
# OUTDATED rules-kendall-attack = 孤立した相手のコマがいるマスに止まると、2つのコマが入れ替わります。
# OUTDATED     ペアは攻撃できません。安全マスはありません。
# OUTDATED rules-kendall-water = どのコマも、26番にぴったり止まらないと先へ進めません。
# OUTDATED     27番に止まったコマは水没し、15番に戻ります。空いていなければ、その手前で一番近い空きマスに戻ります。
# OUTDATED rules-kendall-off = 上がるには、ぴったりの出目が必要です。26番からは5、28番からは3、29番からは2、30番からは1です。28、29、30番のコマは、上がる以外には動かせません。

## Hints, and why a play is best

hint-best = おすすめは{ $play }。
# OUTDATED hint-chances = それぞれの手を選んだときの勝率：
reason-wins = これで勝ちが決まります。
# OUTDATED reason-drowns = 水没は損に見えますが、このコマは戻ったほうが役に立ちます。
reason-bears-off = コマが1つ上がります。
# OUTDATED reason-captures = ヒットして、相手のコマを戻せます。
# OUTDATED reason-swaps-ahead = 入れ替えで、相手のコマを戻せます。
reason-extra-throw = もう一度投げられます。
reason-makes-block = 相手が飛び越せないブロックを作れます。
reason-makes-pair = 攻撃されないペアを作れます。
reason-reaches-safety = 安全マスに入れます。
reason-avoids-water = 水没を避けられます。
# OUTDATED reason-leaves-waters-reach = 水没のおそれがある位置から抜け出せます。
reason-keeps-block = ブロックを崩さずに済みます。
reason-keeps-pair = ペアを崩さずに済みます。
reason-leaves-first-row = コマを上段から出せます。
reason-escapes = 攻撃されうるコマが少なくて済みます。
reason-keeps-safety = コマを安全マスに残せます。
# OUTDATED reason-keeps-from-water = 水没のおそれがある位置に入らずに済みます。
# OUTDATED reason-brings-up-last = 一番後ろのコマを進められます。
reason-leads = 先頭のコマが上がりに近づきます。
reason-judgement = 決め手は1つではありませんが、コマの配置が一番よくなります。

## The daily puzzles, and the lobby

puzzle-heading = パズル{ $number }/{ $count } · { $date }
puzzle-task = あなたは{ $side }です。最善手はどれ？チャンスは1回です。
puzzle-solved = 正解！最善手は{ $play }。
puzzle-missed = 残念！最善手は{ $play }でした。
puzzle-yours = あなたの手
puzzle-score = { $count }問中{ $solved }問正解
puzzle-streak = パズル連続記録：{ $days }日 · 最高：{ $best }日
# OUTDATED puzzle-next = 次のパズルは{ $when }
puzzle-shared = { $name } · { $date }のセネトパズル
lobby-challenges = 相手を募集中
# OUTDATED lobby-tournaments = エントリー受付中
lobby-entrants = { $count }人
lobby-games = 観戦できる対局
lobby-empty = 今は誰も対局していません。一番乗りしましょう！

## Reviews

# OUTDATED review-key = 運は、出目によって勝率が何ポイント増減したかを表します。グラフは{ $name }の勝率で、番号は特に痛かった手です。
review-chart = 対局{ $game }での{ $name }の勝率を、1投ごとに示したグラフ。{ $first }%で始まり、{ $lowest }%から{ $highest }%の間を動き、{ $last }%で終わります。
# OUTDATED review-flawless = 目立ったミスはありませんでした。
mistake-heading = 痛かった手 { $number }/{ $count }
# OUTDATED mistake-cost = この手で勝率が{ $cost }下がりました。

## Replays and lists of games

replay-heading = 対局{ $game } · { $page }/{ $pages }
replay-goes-on = 対局はまだ続いています。
replay-record = 対局{ $game }の棋譜です。
replay-no-log = 対局{ $game }の棋譜は保存されていません。
# OUTDATED games-heading = { $name }の対局
# OUTDATED games-none = ここでの対局はまだありません。
# OUTDATED games-key = { $replay } と { $review } には対局の番号を指定できます。
games-against = 相手：{ $other }
games-between = { $challenger } 対 { $opponent }
progress-challenge = 返事待ち
progress-under-way = 対局中
# OUTDATED progress-to-play = 手番
# OUTDATED progress-waiting = 相手の番
progress-void = 無効
progress-won = 勝ち
progress-won-by-resignation = 相手の投了で勝ち
progress-won-on-time = 時間切れ勝ち
progress-lost = 負け
# OUTDATED progress-resigned = 投了
progress-lost-on-time = 時間切れ負け

## Leaderboards and statistics

leaderboard-rating = レートランキング
leaderboard-wins = 勝利数ランキング
leaderboard-points = 得点ランキング
season = シーズン{ $season }
leaderboard-empty = まだ誰もいません。レート戦を1局終えて、一番乗りしましょう。
leaderboard-key-rated = レート、勝-敗、得点
leaderboard-key = 勝-敗、得点
# OUTDATED leaderboard-placing = 順位未定（レート戦{ $games }局未満）
leaderboard-row = { $name }：{ $wins }勝{ $losses }敗、{ $points }点
leaderboard-own = { $name }は{ $players }人中{ $rank }位です。
leaderboard-own-placing = { $name }は、レート戦をあと{ $games }局終えると順位がつきます。
leaderboard-absent = あなたはこのランキングに載っていません。
# OUTDATED stats-heading = { $name }の戦績
# OUTDATED stats-none = ここで終えた対局はまだありません。
stats-rating = レート{ $rating }
stats-rank = 今シーズン{ $rank }位
# OUTDATED stats-placing = 順位未定
stats-record = { $kind }：{ $wins }勝{ $losses }敗
stats-unrated = { $rules }（フリー戦）
stats-computer = 対 { $level }
stats-winning = 連勝：{ $count } · 最多連勝：{ $best }
# OUTDATED stats-losing = 連敗：{ $count } · 最多連勝：{ $best }
stats-against-you = あなたに対して：{ $wins }勝{ $losses }敗
stats-titles = 大会：優勝{ $titles }回、3位以内{ $podiums }回
throws-heading = { $rules }での出目
throws-row = 出目{ $count }：{ $times }回（通常{ $low }～{ $high }回）
throws-key = 公平な棒でも、20項目に1つほどは通常の範囲を外れます。

## Tournaments. Two names and a link share a line, so keep the lines of a round very short.

tournament-untitled = セネト大会
# OUTDATED tournament-swiss = 全員が毎ラウンド、勝ち点の近い相手と対局します。
# OUTDATED tournament-swiss-rounds = 全員が{ $rounds ->
# OUTDATED     [1] 1ラウンド
# OUTDATED    *[other] 最大{ $rounds }ラウンド
# OUTDATED   }、勝ち点の近い相手と対局します。
tournament-knockout = 一度負けたら敗退です。
tournament-nobody-yet = 参加者はまだいません。
tournament-entrants = 参加者{ $count }人：{ $names }
# OUTDATED tournament-how-it-starts = { $fewest }～{ $most }人で、{ $name }か管理者が開始します。開始しないと{ $when }に期限切れになります。
tournament-round = ラウンド{ $round }/{ $rounds }
tournament-games-left = 残り{ $count }局
tournament-pairing = { $name } 対 { $other }
tournament-game = 対局{ $game }
tournament-beat = { $winner }が{ $loser }に勝利
tournament-forfeited = { $winner }が{ $loser }に不戦勝
# OUTDATED tournament-both-absent = { $name }も{ $other }も棄権
tournament-key-swiss = 勝ち点、対戦相手の勝ち点合計
tournament-key-knockout = 勝ち抜いたラウンド数
tournament-note-bye = 不戦勝
tournament-note-left = 棄権
tournament-note-absent = 欠場
tournament-note-out = 敗退
tournament-row = { $name }：勝ち点{ $points }
tournament-own-place = あなたは勝ち点{ $points }で、{ $players }人中{ $place }位です。
tournament-own-game = あなたの相手は{ $other }
tournament-own-bye = このラウンドは相手がいないため不戦勝で、勝ち点1が入ります。
tournament-own-waiting = このラウンドのほかの対局が終わるのを待っています。
# OUTDATED tournament-own-absent = 対局を欠場したため、再参加するまで組み合わせから外れます。
tournament-own-out = あなたはこの大会で敗退しました。
tournament-own-left = あなたは大会を棄権しました。
# OUTDATED tournament-finished = 最終順位（全{ $rounds }ラウンド）
tournament-cancelled = 大会は中止になりました。
# OUTDATED tournament-lapsed = 大会は、開始されないまま期限切れになりました。
tournament-call = { $name } 対 { $other }：大会の対局の準備ができました。
tournament-first-move = { $minutes }分以内に最初の1手を指さないと、不戦敗になります。
tournament-first-move-in-time = 時間切れまでに最初の1手を指さないと、不戦敗になります。
tournament-champion = 優勝は{ $name }！
tournament-no-champion = 大会は優勝者なしで終わりました。
# OUTDATED tournament-created = 大会のエントリー受付を始めました。自分も出るなら参加し、全員そろったら開始してください。
tournament-joined = 参加しました。あなたの対局は、このチャンネルかそのスレッドでお知らせします。
# OUTDATED tournament-joined-again = 次のラウンドから復帰します。
# OUTDATED tournament-started = 大会が始まりました。ラウンドが終わるたびに、次が自動で始まります。
tournament-confirm-leaving = 大会を棄権しますか？進行中の大会の対局は負けになり、再参加はできません。これまでの結果は残ります。
# OUTDATED tournament-confirm-cancelling = 大会を中止しますか？優勝者はなしになります。2人ともコマを動かした対局は続き、それ以外は無効になります。

## Settings, and being forgotten

settings-heading = あなたの設定
settings-saved = 設定を保存しました
settings-auto-throw-on = 棒は自動で投げます。
settings-auto-throw-off = 棒は自分で投げます。
settings-style-tiles = 盤はタイル画像で表示します。
settings-style-unicode = 盤は標準の絵文字で表示します。
settings-style-text = 盤は読み上げ用のテキストで表示します。
settings-pings-on = 挑戦、手番、結果を通知します。
# OUTDATED settings-pings-off = 通知はしません。
settings-challenges-on = 指名での挑戦を受け付けます。
settings-challenges-off = 指名での挑戦は受け付けません。
settings-language-chosen = 日本語で表示します。
settings-language-automatic = 対応していれば、Discordと同じ言語で表示します。
# OUTDATED forget-confirm = 進行中の対局を投了し、挑戦の取り下げと大会の棄権をしたうえで、すべてのサーバーであなたのID、名前、設定、レート、戦績を削除します。相手の成績と投稿済みのメッセージは残ります。再挑戦までの待ち時間と管理者の措置も、名前なしでしばらく残ります。元には戻せません。
forgotten = あなたのデータを削除しました。またいつでも遊びに来てください。
language-choose = どの言語で表示しますか？
cancelled = 何も変更していません。

## Admins

admin-defaults = 挑戦で指定がなければ、ここでの対局は{ $rules }、{ $time }です。
admin-defaults-either = 挑戦で指定がなければ、ここでの対局は{ $usual }か{ $quick }（受ける側が選択）、{ $time }です。
admin-language = ここでの公開メッセージの言語は{ $language }です。
admin-language-automatic = 対局のメッセージには2人に共通の言語を、なければサーバーの言語を使います。
admin-voided = 対局{ $game }を無効にしました。誰の成績にも入りません。
admin-confirm-void = { $winner }が{ $loser }に勝った対局{ $game }を無効にしますか？勝利、得点、レートの変動が取り消されます。元には戻せません。
admin-void-replayed = 大会では、2人が対局をやり直します。
# OUTDATED admin-void-stands = 大会ではそのラウンドが終わっているため、大会での結果は変わりません。
admin-banned = このサーバーでの{ $name }の挑戦と大会参加を禁止しました。{ $undo } で元に戻せます。
admin-unbanned = { $name }は、このサーバーの挑戦と大会に参加できます。
admin-hidden = { $name }をこのサーバーのランキングで非表示にしました。対局は引き続きできます。{ $undo } で元に戻せます。
admin-shown = { $name }はこのサーバーのランキングに表示されます。
admin-confirm-season = シーズン{ $season }を始めますか？全員のレートがリセットされ、進行中の対局は新シーズンの成績になります。過去のランキングは { $command } で見られます。元には戻せません。
admin-season-started = シーズン{ $season }が始まりました。
season-over = シーズン{ $ended }が終わり、シーズン{ $season }が始まりました。
season-podium-row = { $name }：レート{ $rating }、{ $wins }勝{ $losses }敗
season-podium-empty = ランキングに誰も載らないまま終わりました。

## Refusals: the cause, and what to do instead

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
# OUTDATED refused-paused = { $name }への前回の挑戦は成立しませんでした。次に挑戦できるのは{ $when }です。
refused-too-many-challenges = 返事待ちの挑戦が上限の{ $limit }件に達しています。先に1件取り下げてください。一覧は { $command } で見られます。
refused-too-many-games = { $name }は進行中の対局が上限の{ $limit }局に達しています。先にどれかを終える必要があります。
refused-already-playing = 2人はこのチャンネルですでに対局{ $game }をプレイ中です。{ $command } で表示できます。
# OUTDATED refused-own-challenge = 自分の挑戦は受けられません。ほかの人を待ちましょう。断ると取り下げになります。
refused-not-your-challenge = これはほかの人への挑戦です。自分で始めるには { $command } をどうぞ。
refused-nothing-to-decline = 誰でも受けられる募集なので、断る必要はありません。
refused-not-open = その挑戦の受付は終わりました。
refused-opponent-gone = そのプレイヤーはセネトをやめました。{ $command } で別の相手を探しましょう。
refused-banned = { $name }は、このサーバーの挑戦と大会への参加を管理者に禁止されています。
refused-no-game = ここには、あなたの進行中の対局はありません。{ $challenge } か { $computer } で始めましょう。
# OUTDATED refused-game-elsewhere = このチャンネルには、あなたの進行中の対局はありません。{ $command } に対局の番号を指定すると、ここに呼び出せます：
refused-which-game = どの対局ですか？{ $option } オプションで番号を指定してください：
refused-no-such-game = ここに対局{ $game }はありません。対局は、行われた場所でだけ見られます。自分の対局は { $command } で確認できます。
refused-no-finished-game = あなたがここで終えた対局はまだありません。
refused-unreadable = すみません、対局{ $game }を読み込めないため、保留にしました。ほかに影響はないので、新しい対局を始められます。
refused-not-your-game = これはほかの2人の対局です。自分で始めるには { $command } をどうぞ。
# OUTDATED refused-other-conversation = 対局{ $game }は別の会話で行われています。続きはそちらでどうぞ。{ $command } はどこからでも使えます。
# OUTDATED refused-changed = その間に対局が進んだため、何もしませんでした。今の状況は { $command } で確認できます。
refused-not-accepted = 対局{ $game }は、まだ返事待ちの挑戦です。
refused-not-finished = 対局{ $game }はまだ終わっていません。
refused-never-played = 対局{ $game }は、成立しなかった挑戦です。
refused-over = 対局{ $game }は終了しました。{ $command } で次の対局を始めましょう。
refused-already-void = 対局{ $game }はすでに無効です。
refused-not-your-turn = 今は{ $other }の番です。
# OUTDATED refused-throw-first = まず { $command } で投げてください。
refused-already-thrown = すでに投げています。
# OUTDATED refused-unreadable-step = 手を読み取れませんでした。1～30のマスを1つ、または12-15のように2つ入力してください。
# OUTDATED refused-no-such-step = その手は選べません。
# OUTDATED refused-ambiguous = 当てはまる手が複数あります。
# OUTDATED refused-hint = ヒントはコンピューター戦専用です。終了後なら、どの対局も { $command } で振り返れます。
# OUTDATED refused-too-long = この対局は長すぎて振り返りができません（上限{ $limit }手）。{ $command } なら全部見られます。
refused-still-busy = 前のリクエストを処理中です。返答を待ってから、もう一度お試しください。
refused-busy = ただいま混み合っています。少し待ってからもう一度お試しください。
# OUTDATED refused-puzzle-tried = そのパズルは解答済みです。続きは { $command } でどうぞ。
# OUTDATED refused-puzzle-expired = それは別の日のパズルです。今日の分は { $command } でどうぞ。
# OUTDATED refused-server-only = サーバー用の機能なので、DMでは使えません。
refused-rating-per-season = レートはシーズン単位で、全ルール共通です。月別やルール別に見るには、「{ $wins }」か「{ $points }」を選んでください。
refused-month-with-season = 月とシーズンは同時に指定できません。{ $period } か { $season } を外してください。
refused-no-such-season = このサーバーは現在シーズン{ $season }です。1～{ $season }から選んでください。
refused-needs-manage-server = 「サーバー管理」の権限が必要です。
refused-season-changed = 確認の間にシーズンが変わったため、何もしませんでした。
refused-tournament-needs-server = 大会は、このボットが追加されたDiscordサーバーで開けます。
refused-tournament-cannot-post = このチャンネルには投稿できないため、ラウンドをお知らせできません。別のチャンネルを使うか、ボットにここの閲覧とメッセージ送信を許可するよう管理者に頼んでください。
refused-tournament-one-here = このチャンネルにはすでに大会があります。{ $command } で表示できます。別のチャンネルなら新しく開けます。
refused-tournament-name = 大会の名前は{ $limit }文字までです。
# OUTDATED refused-tournament-rounds = 勝ち抜き式のラウンド数は人数で決まります。{ $option } を外してください。
# OUTDATED refused-tournament-none = このチャンネルに大会はありません。{ $command } で作れます。
refused-tournament-full = この大会は満員です（定員{ $limit }人）。
refused-tournament-entered = この大会にはすでに参加しています。
refused-tournament-not-entered = この大会には参加していません。
# OUTDATED refused-tournament-left = この大会は棄権したため、再参加できません。
# OUTDATED refused-tournament-not-organiser = 大会を開始・中止できるのは、主催者か管理者だけです。
refused-tournament-too-few = 大会には{ $fewest }人以上が必要です。参加者が増えるのを待ちましょう。
# OUTDATED refused-tournament-started = この大会はすでに始まっています。経過は { $command } で見られます。
refused-tournament-over = この大会は終了しました。{ $command } で次の大会を作れます。
refused-unknown-press = その選択肢は使えません。{ $command } で対局を表示し直せます。
refused-unknown-command = そのコマンドはありません。一覧は { $command } で見られます。
refused-bad-option = { $option } が指定されていないか、使えない値です。

## Why a step is not allowed

illegal-none-at-home = 自陣にコマがありません。
illegal-no-piece = { $square }番に動かせるコマはありません。
# OUTDATED illegal-split-count = 動かせる数は、{ $short }か{ $long }、または合計の{ $total }だけです。
# OUTDATED illegal-count = コマは出目のとおり、ちょうど{ $count }マス動かします。
illegal-forward-first = 後退できるのは、どのコマも前に進めないときだけです。
# OUTDATED illegal-never-backward = このルールでは後退できません。
# OUTDATED illegal-already-moved = そのコマは、今回の出目の片方をすでに使っています。
# OUTDATED illegal-whole-throw = 出目は使い切る必要がありますが、その手では残りを使えません。
# OUTDATED illegal-larger-count = 片方の出目しか使えないときは、大きいほうを使います。

## What is in a piece's way. These also explain a pass to both players, so they address nobody.

bar-must-stop = { $square }番にぴったり止まる必要があります。
bar-exact-count = { $square }番から上がるには、ちょうど{ $count }が必要です。
# OUTDATED bar-first-row = 上段にコマがある間は上がれません。
# OUTDATED bar-below-start = 1番より手前には戻れません。
# OUTDATED bar-own-piece = { $square }番には味方のコマがあります。
bar-safe-square = { $square }番のコマは安全マスにいます。
bar-pair = { $first }～{ $last }番のペアは攻撃できません。
bar-block = { $first }～{ $last }番のブロックが道をふさいでいます。

## Descriptions of commands and their options: at most 100 characters each

about-senet = 古代エジプトのすごろく、セネトで遊ぶ
about-senet-admin = このサーバーのセネトを管理する
about-help = 初めての方はこちら
about-learn = 遊びながら3分でセネトを覚える
# OUTDATED about-puzzle = 毎日3問の新しいパズル
about-lobby = 参加や観戦ができる対局を探す
about-challenge = 友だちに挑戦する、または相手を募集する
about-computer = コンピューターと対局する
about-throw = 棒を投げる
about-move = コマを動かす
# OUTDATED about-board = 盤をここに表示し直す
about-resign = 投了する、または挑戦を取り下げる
# OUTDATED about-hint = コンピューター戦でヒントをもらう
# OUTDATED about-review = 終わった対局の運と腕を振り返る
# OUTDATED about-replay = 対局を順にたどる
# OUTDATED about-leaderboard = このサーバーのランキング
# OUTDATED about-stats = プレイヤーのレートと戦績
# OUTDATED about-games = プレイヤーの対局一覧
about-settings = 設定を確認・変更する
about-forget-me = 自分のデータをすべて削除する
about-rules = ルールを読む
# OUTDATED about-defaults = 標準のルール、持ち時間、言語を確認・設定する
about-void = 対局を無効にする（終了後でも可）
about-hide = プレイヤーをランキングで非表示・再表示する
about-season = レートの新シーズンを始める
# OUTDATED about-ban = 挑戦と大会への参加を禁止する、または解除する
# OUTDATED about-tournament = このチャンネルで大会を開く
# OUTDATED about-tournament-create = 大会を作ってエントリーを受け付ける
# OUTDATED about-tournament-start = 受付を締め切り、最初のラウンドを始める
# OUTDATED about-tournament-standings = 現在のラウンド、順位表、自分の対局
about-tournament-leave = 大会を棄権する
# OUTDATED about-tournament-cancel = 大会を中止する
# OUTDATED option-opponent = 対局の相手（省略時は誰でも）
# OUTDATED option-rules = 使うルール
# OUTDATED option-points = 何点先取のマッチにするか（1ラウンド約4点）
# OUTDATED option-clock = 持ち時間
# OUTDATED option-rated = ランキングに反映するか（省略時は反映）
# OUTDATED option-thread = 専用のスレッドで対局する
# OUTDATED option-private = 対局を自分だけに表示する
# OUTDATED option-level = 強さ（省略時は書記官）
# OUTDATED option-game = 対局の番号（複数あるとき）
# OUTDATED option-game-required = 対局の番号
# OUTDATED option-game-latest = 対局の番号（省略時は最新の対局）
# OUTDATED option-piece = コマのマス（例：12）または手（例：12-15）
# OUTDATED option-by = 順位の基準
# OUTDATED option-period = 集計する期間
# OUTDATED option-rules-counted = このルールの対局だけ集計する
# OUTDATED option-season = 過去のシーズンの番号
# OUTDATED option-whose = 見たいプレイヤー（省略時は自分）
# OUTDATED option-player = 対象のプレイヤー
option-auto-throw = 棒を自動で投げる
# OUTDATED option-style = 自分の番での盤の表示方法
option-pings = 挑戦、手番、結果の通知を受け取る
option-challenges = 指名での挑戦を受け付ける
# OUTDATED option-language = 自分だけに見える表示の言語
# OUTDATED option-server-language = 公開メッセージの言語
# OUTDATED option-hidden = Falseで再表示する
# OUTDATED option-banned = Falseで禁止を解除する
# OUTDATED option-format = 組み合わせの方式（省略時はスイス式）
# OUTDATED option-tournament-rules = 使うルール（省略時はクイック）
# OUTDATED option-tournament-clock = 持ち時間（省略時は各5分）。日単位ならリーグ戦向き
# OUTDATED option-rounds = スイス式のラウンド数（省略時は優勝者が1人に決まる数）
# OUTDATED option-name = 大会の名前
choice-swiss = スイス式
choice-knockout = 勝ち抜き式
choice-rating = レート
choice-wins = 勝利数
choice-points = 得点
# OUTDATED choice-season = シーズン
choice-automatic = 自動
choice-month = 今月

## The terminal. $learn, $help, $quit and $resign are words to type.

terminal-welcome = セネト：コマを1番から30番へ進めて、上がりを目指しましょう。
    { $learn } でレッスン、{ $help } でヘルプ、{ $quit } で終了。[角かっこ]内の言葉も入力できます。
terminal-resuming = 対局{ $game }を再開します。投了するには { $resign } と入力してください。
terminal-goodbye = すべて { $file } に保存しました。同じコマンドで対局の続きを再開できます。
terminal-saved = { $file } に保存しました
terminal-not-saved = { $file } を保存できませんでした：{ $error }
terminal-throw = Enterで投げる
# OUTDATED terminal-move = あなたの手（英字、または12-15のように入力）
terminal-continue = Enterで次へ
terminal-next = 次はどうしますか
