### Traditional Chinese (Taiwan), model-translated from the English catalogue.
###
### The reader is 你. Punctuation is full-width, except on the Auto buttons, which must be narrow.
### A space parts Chinese from digits, names and commands.
###
### Senet: 塞尼特棋
### piece: 棋子
### square: 格 (row: 排; number: 編號)
### sticks: 木棒 (pale: 淺色)
### throw: 投擲, 擲出 (its number: 點數)
### move: 走 (a move: 走法; counted in 步; to land on: 停在)
### turn: 回合
### attack: 攻擊
### swap: 換位
### capture: 吃子, 吃掉
### pair: 對子
### block: 路障
### the water: 水域 (drown: 落水)
### bear off: 離盤
### home: 起點
### safe square: 安全格
### game: 對局 (counted in 局)
### match: 搶分賽 (its round: 盤)
### tournament: 錦標賽 (its round: 輪)
### points: 得分, 分
### rating: 等級分 (rated: 計等級分)
### join: 參加
### leave: 退出
### resign: 認輸
### forfeit: 棄權
### void: 作廢
### bye: 輪空
### ban: 禁賽
### review: 覆盤
### replay: 重播
### puzzle: 謎題
### ping: 提及
### thread: 討論串
### best move: 最佳走法 (finest move: 最精彩的一步)
### skill: 棋力
### choice that mattered: 關鍵選擇
### star: 星星 (counted in 顆)
### call (for a game): 呼叫
### call back (to a tournament that repeats): 下屆通知
### reminder: 提醒
### reserve: 備用時間
### league: 聯賽

## Shared words

language-name = 繁體中文
side-dark = 黑方
side-light = 白方
former-player = （已刪除的玩家）
anyone = 任何人
no-name = （無名稱）
level-novice = 新手
level-scribe = 書記官
level-pharaoh = 法老
clock-5m-3s = 每方 5 分鐘，每步加 3 秒
clock-15m-5s = 每方 15 分鐘，每步加 5 秒
clock-2m = 每步 2 分鐘
clock-10m = 每步 10 分鐘
clock-1h = 每步 1 小時
clock-1d = 每步 1 天
clock-3d = 每步 3 天
duration-days = { $count } 天
duration-hours = { $count } 小時
duration-minutes = { $count } 分鐘
style-tiles = 繪製的圖塊
style-unicode = 一般表情符號
style-text = 文字，適合螢幕閱讀器
house-15 = 重生之屋
house-26 = 幸福之屋
house-27 = 水域
house-28 = 三真理之屋
house-29 = 拉・阿圖姆之屋
house-30 = 荷魯斯之屋
place-home = 起點
place-off = 離盤
typed-home = 起點, 起點區, 家
typed-off = 離盤, 出盤, 盤外, 移出, 終點
typed-to = 到, 至, 往, 走到, 移到, 移至, 移動到, 退到, 退回, ～
typed-filler = 從, 由, 把, 將, 讓, 第, 格, 號, 的, 棋子, 。
step-in-words = { $from } 到 { $to }
step-from-home-in-words = 起點到 { $to }
step-off-in-words = { $from } 離盤
steps-in-order = { $first }，再 { $second }
no-move = 無棋可走
month = { $year } 年 { $month } 月
date = { $year } 年 { $month } 月 { $day } 日
time-as-read = { $date }{ $weekday ->
    [1] 星期一
    [2] 星期二
    [3] 星期三
    [4] 星期四
    [5] 星期五
    [6] 星期六
   *[7] 星期日
  } { $time }（{ $zone }）
percent = { $whole }.{ $tenth }%
page-of = 第 { $page } 頁，共 { $pages } 頁
rules-with-length = { $rules }（{ $shortest }-{ $longest } 分鐘）
rated = 計等級分
unrated = 不計等級分
rated-within-limit = 計等級分，相同兩人每天最多計 { $limit } 局
unrated-no-server = 不計等級分：在已新增我的伺服器才能計算
unrated-daily-limit = 不計等級分：你們兩人今天已計滿 { $limit } 局

## Buttons

button-accept = 接受
button-decline = 拒絕
button-throw = 投擲
button-auto-on = 自動:開
button-auto-off = 自動:關
button-more = 更多
button-hint = 提示
button-show-hint = 顯示提示
button-bring-down = 重貼棋盤
button-how-to-play = 玩法說明
button-resign = 認輸
button-keep-playing = 繼續對局
button-go-back = 不要，返回
button-rematch = 再戰
button-review = 覆盤
button-replay = 重播
button-mistakes = 找出更好的走法
button-finest = 看最精彩的一步
button-show-answer = 顯示答案
button-previous-mistake = 上一個失誤
button-next-mistake = 下一個失誤
button-see-in-replay = 在重播中查看
button-compare-moves = 比較走法
button-download = 下載
button-previous = 上一個
button-next = 下一個
button-first = 開頭
button-last = 結尾
button-back-by = 倒轉 { $count }
button-forward-by = 快轉 { $count }
button-learn = 邊玩邊學
button-learn-rules = 學{ $rules }
button-begin-lessons = 第一課
button-play-computer = 與電腦對戰
button-play-friend = 與朋友對戰
button-play-me = 挑戰我
button-call-me = 有對局時呼叫我
button-stop-calls = 停止呼叫我
button-stop-all-calls = 停止所有呼叫
button-remind-me = 提醒我
button-stop-reminders = 停止提醒
button-next-game = 下一局
button-lessons = 教學
button-play-level = 與{ $level }對戰
button-play-rules = 玩{ $rules }
button-show-game = 顯示 { $game } 號對局
button-my-games = 我的對局
button-throw-for-me = 幫我投擲
button-challenge-anyone = 發起公開挑戰
button-rules = 規則
button-other-rules = 其他規則
button-commands = 指令
button-share = 分享
button-try-puzzles = 試試今天的謎題
button-yesterdays-puzzles = 昨天的謎題
button-practice = 練習以前的謎題
button-play = 開始解題
button-throws = 投擲統計
button-forget-me = 刪除我的資料
button-start-season = 開始第 { $season } 賽季
button-join = 參加
button-pause = 暫停
button-here = 我到了
button-leave = 退出
button-start = 開始
button-standings = 戰績表
button-results = 對局列表
button-by-rating = 等級分
button-by-skill = 棋力
button-by-wins = 勝場
button-by-puzzles = 謎題
button-cancel-tournament = 取消錦標賽
button-finish-tournament = 立即結束
button-tournaments = 所有錦標賽
button-void = 作廢
button-auto-throw-on = 開啟自動投擲
button-auto-throw-off = 關閉自動投擲
button-pings-on = 開啟提及通知
button-pings-off = 關閉提及通知
button-challenges-on = 改為允許挑戰
button-challenges-off = 改為拒絕挑戰
button-call-backs-on = 恢復下屆通知
button-call-backs-off = 停止下屆通知
button-language = 語言
button-style-tiles = 改用圖塊
button-style-unicode = 改用表情符號
button-style-text = 改用文字
button-step-drowns = { $step } 落水
button-step-then-drowns = { $step } · 下一步落水

## A challenge

challenge-to-someone = { $opponent }，{ $challenger } 向你挑戰塞尼特棋。
challenge-to-anyone = { $challenger } 想下一局塞尼特棋，任何人都可以接受挑戰。
challenge-goal = 搶先讓你的棋子走完 30 格，離開棋盤。
challenge-either = 選一種規則，即可接受挑戰。
challenge-match = 先得到 { $points } 分的人贏得搶分賽。每盤的勝方依敗方剩下的棋子得分，每枚 1 分或 3 分。顯示的是一盤所需的時間。
challenge-thread = 在討論串進行
challenge-lapses = { $when }失效
challenge-no-thread = 我無法在這裡建立討論串，所以對局會留在這個頻道。
challenge-declined = { $opponent } 拒絕了 { $challenger } 的挑戰。
challenge-withdrawn = { $challenger } 撤回了挑戰。
challenge-lapsed = { $challenger } 的挑戰沒有得到回應，已經失效。
challenge-accepted = { $challenger }，{ $opponent } 接受了你的挑戰，{ $game } 號對局開始了。
challenge-waits = { $challenger } 正等著和你對戰：{ $link }
friend-choose = 你想和誰對戰？我會把你的挑戰發布在這個頻道。
friend-placeholder = 選擇一位朋友
call = 呼叫 { $names }：你曾要求在這裡有對局時收到通知。
calls-made = { $count ->
    [0] 你的公開挑戰已發出。目前沒有我能呼叫的人。
   *[other] 你的公開挑戰已發出，我呼叫了 { $count } 位玩家。
  }
calls-meanwhile = 等待時，你可以先與電腦對戰。
calls-on = 這個頻道有人想下棋時，我會提及你，每 { $hours } 小時最多一次。我每次最多呼叫 { $players } 位玩家，大家輪流。如果你連續 { $limit } 次沒有回應，我就停止呼叫。
calls-barred = 你已關閉提及通知或拒絕挑戰，所以要先在 { $command } 允許這兩項，我才能呼叫你。
calls-off = 這個頻道有人想下棋時，我不會呼叫你。
calls-off-everywhere = 不論哪個頻道有人想下棋，我都不會呼叫你。
thread-name = 塞尼特棋 { $game } 號對局
thread-playing = { $challenger } 和 { $opponent } 正在 { $thread } 進行 { $game } 號對局。
thread-won = { $winner } 在 { $thread } 擊敗了 { $loser }。
thread-void = { $challenger } 和 { $opponent } 在 { $thread } 的對局已作廢。

## The board

board-to-throw = 輪到 { $name } 投擲
board-to-throw-again = { $name } 再擲一次
board-to-move = 輪到 { $name } 走棋
board-text-to-throw = { $name }，你是{ $side }，請投擲。
board-text-to-move = { $name }，你是{ $side }，請走棋。
board-off = { $name } 🏁{ $off }
throw-sticks-in-words = 木棒擲出 { $count } 點
throw-die-in-words = 骰子擲出 { $count } 點
throw-split-in-words = 短棒擲出 { $short } 點，長棒擲出 { $long } 點
throw-left = 剩 { $count } 點
throw-again = 走完再擲一次
throw-backward = 無法前進
throw-whole = 點數不能浪費
throw-made = { $name }：{ $sticks }
board-by-hand = 快分出勝負了，請自己投擲。
board-choices = 你可以走 { $steps }。
board-match = 第 { $round } 盤，搶 { $points } 分：{ $name } { $score }，{ $other } { $against }
board-game = { $game } 號對局
board-deadline = { $when }逾時
board-reserve = { $when }開始扣你的 { $reserve }備用時間
board-on-reserve = 正在扣你的備用時間，{ $when }用完
board-no-reserve = { $when }逾時，已無備用時間
board-clock-ends = { $when }逾時
board-no-reminders = 無法提醒：我不能在此發言
board-last-warning = 最後警告：{ $when }就會逾時。
board-elsewhere = 這局在別處進行：{ $link }
board-comes-here = 這局在 { $link }。如果你在這裡下，它就會移到這個頻道。
position-side = { $owner }：{ $squares }；已離盤 { $off } 枚。
position-owner = { $side }，{ $name }
position-no-pieces = 沒有棋子
position-at-home = 起點有 { $count } 枚
position-house = { $square }（{ $house }）
which-step = 這可能是指 { $steps }。你要走哪一步？

## What a move would do

outlook-backward = 後退
outlook-swap = 換位
outlook-capture = 吃子
outlook-drown = 落水
outlook-again = 再擲一次
outlook-safe = 安全
outlook-then = 剩 { $count } 點
outlook-then-drowns = 下一步會落水
step-with-notes = { $step }（{ $notes }）

## What happened

told-throw-off = { $name } 先擲出 1，所以走 { $step } 開局。
told-coin = 擲硬幣決定由 { $name } 先手。
told-begins = 由 { $name } 先手。
told-begins-with = 由 { $name } 先手。第一步固定是 { $step }。
told-play = { $name } 擲出 { $throw }：{ $play }
told-moves = { $name }：{ $play }
told-moves-and-more = { $name }：{ $play }，另有 { $count } 步
told-play-with-waste = { $name } 擲出 { $throw }：{ $play }；剩下的 { $left } 點無法走
told-blank = { $name } 擲出 0，回合結束
told-pass = { $name } 擲出 { $throw }：無棋可走。{ $obstacle }
told-stuck = { $name } 不論擲出幾點都無棋可走。{ $obstacle }
told-round-won = { $name } 的最後一枚棋子離盤了。
told-backward = 無法前進
told-compelled = 點數必須用完
told-swap = 換位
told-capture = 吃子
told-again = 再擲
told-drowned = 落水
told-drown = 落水，回到 { $square }
told-drown-home = 落水，回到起點
told-drown-taken = 落水；15 已有棋子，改回到 { $square }
more-title = { $game } 號對局的最近幾步

## The end

won = { $winner } 擊敗了 { $loser }。
won-match = { $winner } 擊敗 { $loser }，贏得搶分賽。
won-with-hints = 不用提示獲勝，才能晉級下一個難度。
skill-found = { $name } 在 { $choices } 次中找到 { $found } 次最佳走法。
skill-found-before-hint = 首次提示前，{ $name } 在 { $choices } 次中找到 { $found } 次最佳走法。
skill-key = 這只計算關鍵選擇。
skill-loser-better = { $name } 輸了但下得更好，{ $choices } 次中找到 { $found } 次最佳走法。
skill-stars = 本局的星星：{ $stars }
stars-in-words = { $count } 顆星
stars-key = 每個難度有三顆星星：獲勝得一顆，單局找到 { $good }% 的最佳走法得一顆，找到 { $better }% 再得一顆。
shared-won = { $name } 下塞尼特棋擊敗了電腦（{ $rules }，難度：{ $level }）。
shared-won-hinted = { $name } 下塞尼特棋，使用提示擊敗了電腦（{ $rules }，難度：{ $level }）。
shared-lost = { $name } 下塞尼特棋挑戰電腦，結果落敗（{ $rules }，難度：{ $level }）。
auto-throw-offer = 我可以幫你投擲，你只要選走法。
won-by-resignation = { $loser } 認輸了。
won-on-time = { $loser } 逾時了。
won-round = { $winner } 贏得第 { $round } 盤，得 { $points } 分
won-unplayed = { $winner } 因對手棄權而獲勝，所以本局不計等級分。
won-by-no-show = { $loser } 沒有走第一步。
won-by-award = 勝方由主辦人裁定，所以本局不計等級分。
won-by-removal = 主辦人將 { $loser } 移出了錦標賽，所以本局不計等級分。
void = { $challenger } 和 { $opponent } 的對局已作廢，雙方都不計成績。
void-by-admin = 管理員已將這局作廢。
void-on-time = 有一方一步都沒走。
void-against-computer = 已經逾時，但與電腦對戰時，逾時不算輸。
void-unreachable = 逾時的時候，沒有人能在這裡下棋。
void-nobody-came = 雙方都未到場，所以都不得分。
void-unplayed = 對局還沒開始下就結束了。
sequel-next-game = 除非你暫停，否則一有對手就安排下一局。
sequel-join = 缺席這局的人要重新參加，才會再有對局。
sequel-next-game-or-join = { sequel-join }有出席的人一有對手就安排下一局。
sequel-no-more-games = 競技場即將結束，不再開始新的對局。
sequel-no-point = 錦標賽已結束，這局不計入錦標賽得分。
rating-change = { $name }：等級分 { $rating }（{ $change }）
resign-void = 要在 { $game } 號對局向 { $other } 認輸嗎？這局還沒開始下，所以雙方都不計成績。
resign-match = 要在 { $game } 號對局向 { $other } 認輸嗎？你會輸掉整場搶分賽。
resign-game = 要在 { $game } 號對局向 { $other } 認輸嗎？這會記為一敗。
resigned = 你已在 { $game } 號對局認輸。

## Help

help-senet = 塞尼特棋是來自古埃及的雙人競速遊戲：投擲木棒，搶先讓自己的棋子全部離開棋盤。
help-new = 第一次玩嗎？教學只要 3 分鐘，快速版一局約 { $shortest }-{ $longest } 分鐘。
help-privacy = 隱私權政策
help-commands = 指令

## Lessons

lessons-title = 學下塞尼特棋
lessons-history = 埃及人在五千年前就下塞尼特棋，圖坦卡門的陪葬品裡也有他的棋盤。
lessons-reconstructed = 當年的規則已經失傳，所以這裡教的是現代玩法：{ $rules }。
lessons-length = 教學共 { $count } 課，每課只要走一步。
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } 你 · { $them } 對手
lesson-sides-in-words = 你是{ $you }。
lesson-try-again = { $why }再試一次。
lessons-done = 學會這些就夠了。準備好正式下一局了嗎？
differs-classic = 經典版的走法和快速版相同，但每方有五枚棋子，從最上排出發。
differs-valentino = 在瓦倫提諾版中，棋子從起點進場，被攻擊的棋子會回到起點，而且一次投擲的點數可以分給兩枚棋子。
differs-kendall = 肯德爾版和經典版類似，但每枚棋子都必須停在第 26 格，沒有安全格，而且離盤的點數必須剛好。
lesson-counting-classic = 數數看有幾根淺色木棒，棋子就走幾格。如果沒有淺色的，就走 6 格。
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = 骰子擲出幾點，棋子就走幾格。
lesson-counting-kendall = 數數看有幾根淺色木棒，棋子就走幾格。如果沒有淺色的，就走 5 格。
lesson-counting-valentino = 數數看有幾根淺色木棒，棋子就走幾格。如果沒有淺色的，你的回合就結束。
lesson-counting-valentino-equal = { lesson-counting-valentino }

lesson-track = 路線
lesson-track-task = 棋子沿著格子從 1 走到 30。你棋子上的數字只是用來區分棋子。
    請讓第 9 格的棋子走過轉角。
lesson-track-wrong = 不是這一枚。你在第 9 格的棋子位於最上排的右側。
lesson-track-right = 很好。中間那排由右往左走，到最下排再轉一次彎。
lesson-again = 再擲一次
lesson-again-task = 擲出 1、4 或 6，走完後再擲一次。
    請走最落後的那枚棋子。
lesson-again-wrong = 這枚棋子比較領先。最落後的是第 12 格那一枚。
lesson-again-right = 很好，接下來你會再擲一次。如果擲出 2 或 3，走完後回合就結束。
lesson-swap = 攻擊
lesson-swap-task = 讓棋子停在對手棋子所在的格子，就是攻擊，兩枚棋子會換位。
    請找出能攻擊的走法。
lesson-swap-wrong = 那一格是空的。找找看，哪枚棋子前方兩格處有對手的棋子？
lesson-swap-right = 很好。你前進了，對手的棋子則退到第 18 格。
lesson-pair = 對子
lesson-pair-task = 兩枚同色棋子位在編號相連的格子，就是對子。對子不會被攻擊。
    請攻擊落單的那枚棋子。
lesson-pair-wrong = 那一格是空的。落單的棋子在第 22 格。
lesson-pair-right = 很好。讓你的棋子結成對子，它們同樣不會被攻擊。
lesson-block = 路障
lesson-block-task = 三枚以上的同色棋子相連，中間沒有空隙，就是路障。另一方無法越過。
    請組成你自己的路障。
lesson-block-wrong = 這樣會拆散你在第 11、12 格的對子。請把另一枚棋子走到第 13 格。
lesson-block-right = 很好。現在對手在第 5 格的棋子，無法越過你在第 11、12、13 格的路障。
lesson-backward = 後退
lesson-backward-task = 如果你的棋子全都無法前進，就必須讓一枚後退。
    請後退並結成對子。
lesson-backward-wrong = 這樣無法結成對子。請走第 16 格的棋子。
lesson-backward-right = 很好。如果你的棋子全都進退不得，回合就結束。
lesson-water = 水域
lesson-water-task = 第 27 格是水域。棋子停在那裡就會落水，回到第 15 格。
    請走一步不會落水的棋。
lesson-water-wrong = 這枚棋子會落水，回到第 15 格。
lesson-water-right = 很好。不過，如果落水是唯一的走法，你還是得走。第 26、28、29 格是安全格，那裡的棋子不會被攻擊。
lesson-off = 離盤
lesson-off-task = 棋子走超過第 30 格就會離開棋盤，這叫做離盤。先讓自己的棋子全部離盤的人獲勝。
    請讓一枚棋子離盤。
lesson-off-wrong = 這枚棋子還會留在棋盤上。你在第 29 格的棋子只要 2 點就能超過第 30 格。
lesson-off-right = 很好。如果點數有剩，就用來走另一枚棋子。只要你還有棋子在最上排，你的所有棋子都不能離盤。
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = 擲出 1、4 或 5，走完後再擲一次。
    請走最落後的那枚棋子。
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = 必停的第 26 格
lesson-kendall-stop-task = 每枚棋子都必須剛好停在第 26 格，才能繼續前進。
    請讓一枚棋子停在第 26 格。
lesson-kendall-stop-wrong = 這枚棋子離第 26 格還很遠。改走第 23 格那一枚吧。
lesson-kendall-stop-right = 很好。小心第 27 格的水域：棋子停在那裡就會落水，回到第 15 格。
lesson-enter = 進場
lesson-enter-task = 你的棋子在最上排的起點等候，要從第 11 格一路走到第 30 格。擲出 1 就進場到第 11 格，擲出 2 就到第 12 格，依此類推。
    請讓起點的一枚棋子進場。
lesson-enter-wrong = 這枚棋子已經進場了。請從起點選一枚。
lesson-enter-right = 很好。中間那排由右往左走，到最下排再轉一次彎。棋子只能前進。
lesson-stop = 必停的第 15 格
lesson-stop-task = 每枚棋子都必須剛好停在第 15 格，才能繼續前進。
    請讓一枚棋子停在第 15 格。
lesson-stop-wrong = 這枚棋子到不了第 15 格。改走第 12 格那一枚吧。
lesson-stop-right = 很好，接下來你會再擲一次。停在第 15 或 26 格都能再擲一次。
lesson-capture = 吃子
lesson-capture-task = 停在對手棋子所在的格子就能吃掉它，把它送回起點。兩枚同色棋子位在編號相連的格子就是對子，不會被吃掉。
    請吃掉落單的那枚棋子。
lesson-capture-wrong = 那一格是空的。落單的棋子在第 24 格。
lesson-capture-right = 很好，對手的棋子得從頭來過。在第 15、26、28、29、30 格，棋子即使落單也很安全。
lesson-split = 短棒與長棒
lesson-split-task = 你可以用全部點數走一枚棋子，也可以用短棒的點數（這次是 2）走一枚，再用長棒的點數（這次是 1）走另一枚。
    請用短棒的點數吃子。
lesson-split-wrong = 那一格是空的。你在第 23 格的棋子再前進兩格，就是對手的棋子。
lesson-split-right = 很好。接下來，你的另一枚棋子會用長棒的點數走 1 格。只要點數能用完，就必須用完。
lesson-drown = { lesson-water }
lesson-drown-task = 第 27 格是水域。棋子停在那裡就會落水，回到起點。
    請走一步不會落水的棋。
lesson-drown-wrong = 這枚棋子會落水，回到起點。
lesson-drown-right = 很好。不過，如果落水是唯一的走法，你還是得走。
lesson-exact = { lesson-off }
lesson-exact-task = 讓棋子離開棋盤叫做離盤，點數必須剛好：第 26 格要 5 點，第 28 格要 3 點，第 29 格要 2 點，第 30 格要 1 點。
    請讓一枚棋子離盤。
lesson-exact-wrong = 這枚棋子還會留在棋盤上。哪一枚剛好要 3 點才能離盤？
lesson-exact-right = 很好。先讓自己的棋子全部離盤的人獲勝。

## The rules

topic-goal = 目標
topic-throw = 投擲
topic-move = 走棋
topic-attack = 攻擊
topic-water = 水域
topic-off = 獲勝
rules-goal = 讓你的 { $pieces } 枚棋子沿著格子走向第 30 格，再離開棋盤。棋子先全部離開就獲勝。
rules-track = 路線共三排，每排十格，來回蜿蜒。
rules-block-example = 在這個例子裡，{ $them } 在第 17、18、19 格有一道路障。
rules-attack-example = 在這個例子裡，{ $them } 在第 18、19 格有一組對子，第 23 格有一枚落單的棋子。
rules-points = 勝方依對手剩下的棋子得分：最下排每枚 1 分，另外兩排每枚 3 分。
rules-choose = 塞尼特棋的古代規則已經失傳。以下是幾種現代玩法，以及一局所需的時間：

rules-classic = 經典版
rules-classic-throw = 投擲四根木棒，有幾根淺色面朝上就是幾點。如果一根都沒有，就是 6 點。
    擲出 1、4 或 6，走完後再擲一次。
rules-classic-move = 選一枚棋子，擲出幾點就走幾格，但不能停在有自己棋子的格子。你不能越過路障，也就是三枚以上相連的對手棋子。
    能走就必須走。如果沒有棋子能前進，就必須讓一枚後退。如果全都不能走，回合就結束。
rules-classic-attack = 停在對手落單棋子所在的格子，就是攻擊，兩枚棋子會換位。
    你不能攻擊對子（位在編號相連格子的兩枚同色棋子），也不能攻擊第 26、28、29 格的棋子。
rules-classic-water = 棋子停在第 27 格就會落水，回到第 15 格。如果那裡已有棋子，就回到編號最小的空格。
rules-classic-off = 棋子走超過第 30 格就會離開棋盤，稱為「離盤」。只要你還有棋子在最上排，你的所有棋子都不能離盤。離盤後剩下的點數必須用來走另一枚棋子。

rules-classic-die = 經典骰子版
rules-classic-die-throw = 投擲一顆骰子，擲出 5 不算，要重擲。
    擲出 1、4 或 6，走完後再擲一次。
rules-classic-die-move = { rules-classic-move }
rules-classic-die-attack = { rules-classic-attack }
rules-classic-die-water = { rules-classic-water }
rules-classic-die-off = { rules-classic-off }

rules-quick = 快速版
rules-quick-throw = { rules-classic-throw }
rules-quick-move = { rules-classic-move }
rules-quick-attack = { rules-classic-attack }
rules-quick-water = { rules-classic-water }
rules-quick-off = { rules-classic-off }

rules-valentino = 瓦倫提諾版
rules-valentino-throw = 投擲三根短棒和兩根長棒，每根淺色面朝上的算 1 點。如果一根都沒有，你的回合就結束。
    你可以用總點數走一枚棋子，或用短棒的點數走一枚、長棒的點數走另一枚。點數能用完就必須用完。如果用不完，就只用其中一組；兩組都能走時，要用較大的那組。
rules-valentino-move = 棋子在最上排的起點等候。擲出 1 就進場到第 11 格，擲出 2 就到第 12 格，依此類推。棋子只能前進，不能停在有自己棋子的格子，而且能走就必須走。
    每枚棋子都必須剛好停在第 15 格，才能繼續前進。停在第 15 或 26 格都能再擲一次。
rules-valentino-attack = 停在對手落單棋子所在的格子就能吃掉它，把它送回起點。
    你不能吃掉對子（位在編號相連格子的兩枚同色棋子）中的棋子，也不能吃掉第 15、26、28、29、30 格的棋子。
rules-valentino-water = 棋子停在第 27 格就會落水，回到起點。
rules-valentino-off = 讓棋子離開棋盤稱為「離盤」，走的格數必須剛好：第 26 格要走 5 格，第 28 格要走 3 格，第 29 格要走 2 格，第 30 格要走 1 格。只用短棒或只用長棒的點數也可以。

rules-valentino-equal = 瓦倫提諾等長棒版
rules-valentino-equal-throw = 投擲五根木棒，有幾根淺色面朝上，就讓一枚棋子走幾格。如果一根都沒有，你的回合就結束。
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = 讓棋子離開棋盤稱為「離盤」，點數必須剛好：第 26 格要 5 點，第 28 格要 3 點，第 29 格要 2 點，第 30 格要 1 點。

rules-kendall = 肯德爾版
rules-kendall-throw = 投擲四根木棒，有幾根淺色面朝上就是幾點。如果一根都沒有，就是 5 點。
    擲出 1、4 或 5，走完後再擲一次。
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = 停在對手落單棋子所在的格子，就是攻擊，兩枚棋子會換位。
    你不能攻擊對子（位在編號相連格子的兩枚同色棋子）。棋盤上沒有安全格。
rules-kendall-water = 每枚棋子都必須剛好停在第 26 格，才能繼續前進。
    棋子停在第 27 格就會落水，回到第 15 格。如果那裡已有棋子，就回到編號小於 15 且最接近 15 的空格。
rules-kendall-off = 讓棋子離開棋盤稱為「離盤」，點數必須剛好：第 26 格要 5 點，第 28 格要 3 點，第 29 格要 2 點，第 30 格要 1 點。第 28、29、30 格的棋子除了離盤，沒有別的走法。

## Hints

hint-best = 建議走 { $play }。
hint-chances = 每種走法走完後，你的勝率：
hint-confirm = 要顯示最佳走法嗎？使用提示後，這局就拿不到星星，獲勝也不能晉級下一個難度。
reason-wins = 這一步就能獲勝。
reason-drowns = 落水看似不利，但這枚棋子退回去更有用。
reason-bears-off = 這一步能讓一枚棋子離盤。
reason-captures = 這一步能把對手的棋子送回起點。
reason-swaps-ahead = 這一步能攻擊對手的棋子，讓它後退。
reason-extra-throw = 走這一步能再擲一次。
reason-makes-block = 這一步能組成路障，讓對手無法越過。
reason-makes-pair = 這一步能結成不會被攻擊的對子。
reason-reaches-safety = 這一步能走到安全格。
reason-avoids-water = 這一步能避開水域。
reason-leaves-waters-reach = 這一步走的是原本可能被迫落水的棋子。
reason-keeps-block = 這一步不會拆散你的路障。
reason-keeps-pair = 這一步不會拆散你的對子。
reason-leaves-first-row = 這一步能讓一枚棋子離開最上排。
reason-escapes = 這樣走，可能被攻擊的棋子比較少。
reason-keeps-safety = 這樣走，安全格上的棋子能留在原位。
reason-keeps-from-water = 這一步避開了可能讓棋子被迫落水的格子。
reason-brings-up-last = 這一步走的是最落後的棋子。
reason-leads = 這一步能讓你最領先的棋子更接近終點。
reason-judgement = 沒有單一的關鍵原因，但這樣走，你的棋子位置最好。

## The daily puzzles, and the lobby

puzzle-heading = 謎題 { $number }/{ $count } · { $date }
puzzle-task = 你是{ $side }。請找出最佳走法，只有一次機會。
puzzle-solved = 答對了，{ $play } 是最佳走法。
puzzle-missed = 可惜，最佳走法是 { $play }。
puzzle-practice = 練習 · { $date }的謎題
puzzle-practice-task = 你是{ $side }。請找出最佳走法，想試幾次都可以。
puzzle-try-again = { $play } 不是最佳走法。再試一次。
puzzle-yours = 你的選擇
puzzle-score = { $count } 題中解出 { $solved } 題
puzzle-streak = 連續解題：{ $days } 天 · 最長：{ $best } 天
puzzle-next = 新的謎題會在 { $when }推出。
puzzle-mend-streak = 解出昨天的任一題，就能保住連續解題紀錄。
puzzle-shared = { $name } · { $date }的塞尼特棋謎題
reminder = 今天的塞尼特棋謎題正等著你。
reminder-streak = 你已連續解題 { $days } 天。
reminder-last = 除非你試做一道謎題，否則這是我最後一次提醒。
reminders-begin = 我會在這裡提醒你解塞尼特棋謎題。
reminders-on = 從明天起，如果你還沒試過當天的謎題，我會在大約這個時間私訊你。如果你連續 { $limit } 次沒有回應，我就停止提醒。
reminders-off = 我不會再提醒你解謎題。
lobby-challenges = 等待對手中
lobby-tournaments = 可參加的錦標賽
lobby-entrants = { $count } 位玩家
lobby-games = 可觀戰的對局
lobby-empty = 這個頻道目前沒有人在下棋。來開第一局吧！
lobby-last-played = 這裡的上一局在 { $when }結束。
lobby-callable = { $count ->
    [0] 如果你發起公開挑戰，目前沒有我能呼叫的人，但你的挑戰會留在這裡等人接受。
   *[other] 如果你發起公開挑戰，我會呼叫 { $count } 位玩家。
  }
daily-heading = { $date }的塞尼特棋謎題
daily-task = 這裡有三個局面，每題只有一次機會。你找得到最佳走法嗎？
daily-solvers = 昨天至少解出一題的玩家：
daily-solver = { $name }，連續解題 { $days } 天
daily-beginners = { $names }，連續解題第 1 天
daily-others = 以及其他 { $count } 位
daily-stopped = 這裡已經一週沒有人玩每日謎題，所以我停止發布了。管理員可以用 { $command } 重新開啟。
daily-on = 從 { $time } 起，我每天會在這個頻道發布謎題。若要停止，請使用同一個指令並加上 { $undo }。
daily-off = 我不會在這個伺服器發布每日謎題。

## Reviews

review-whose = 要覆盤 { $game } 號對局中誰的走法？
review-heading = { $game } 號對局覆盤 · { $name }
review-no-choices = 這局不論選哪種走法，都沒有差別。
review-hinted = 使用提示後的走法不列入計算。
review-finest = { $name } 最精彩的一步，是擲出 { $throw } 時走的 { $play }。
review-luck = 投擲的運氣站在 { $name } 這邊。
review-luck-even = 雙方投擲的運氣不相上下。
review-luck-rounds = { $count ->
    [1] 第 { $rounds } 盤，投擲的運氣站在 { $name } 這邊。
   *[other] 第 { $rounds } 盤，投擲的運氣都站在 { $name } 這邊。
  }
review-luck-rounds-even = { $count ->
    [1] 第 { $rounds } 盤，雙方投擲的運氣不相上下。
   *[other] 第 { $rounds } 盤，雙方投擲的運氣都不相上下。
  }
review-key = 圖表是每次投擲後 { $name } 的勝率，數字標出損失最大的幾步。
review-chart = 圖表顯示 { $name } 在 { $game } 號對局中每次投擲後的勝率。一開始是 { $first }%，最低 { $lowest }%，最高 { $highest }%，最後是 { $last }%。
review-flawless = 沒有重大失誤。
mistake-heading = 重大失誤 { $number }/{ $count }
mistake-own = 你（{ $side }）擲出 { $throw }，走了 { $play }。
mistake-theirs = { $name }（{ $side }）擲出 { $throw }，走了 { $play }。
mistake-task = 請找出更好的走法。
mistake-solved = 答對了，{ $play } 比較好。
mistake-improved = { $play } 比較好，但還不是最佳走法。
mistake-missed = 不對，{ $play } 並沒有比較好。
mistake-best = 最佳走法是 { $play }。
mistake-cost = 實戰走的 { $play } 讓勝率下降了 { $cost }。

## Replays and lists of games

replay-heading = { $game } 號對局 · { $page }/{ $pages }
replay-chance = { $name } 的勝率：{ $chance }%
replay-mistake = 這個失誤讓勝率下降了 { $cost }。最佳走法是 { $play }。
replay-chances = 每種走法走完後，{ $name } 的勝率：
replay-played = 實戰走法
replay-goes-on = 對局仍在進行。
replay-record = { $game } 號對局的棋譜。
replay-no-log = { $game } 號對局沒有留下棋譜。
games-heading = { $name } 的對局
games-none = 這裡還沒有對局。
games-key = 要查看對局，請在 { $replay } 或 { $review } 輸入對局編號。
games-against = 對上 { $other }
games-between = { $challenger } 對 { $opponent }
progress-challenge = 挑戰待回應
progress-under-way = 進行中
progress-to-play = 輪到己方
progress-waiting = 輪到對手
progress-void = 已作廢
progress-won = 己方勝
progress-won-by-resignation = 己方勝，對手認輸
progress-won-on-time = 己方勝，對手逾時
progress-lost = 己方敗
progress-resigned = 己方認輸
progress-lost-on-time = 己方逾時落敗

## Leaderboards and statistics

leaderboard-rating = 等級分排行榜
leaderboard-skill = 棋力排行榜
leaderboard-wins = 勝場排行榜
leaderboard-points = 得分排行榜
leaderboard-puzzles = 連續解題排行榜
leaderboard-puzzles-empty = 這裡還沒有人解出謎題。來當第一個吧！
leaderboard-key-puzzles = 目前連續天數、最長連續天數
leaderboard-skill-empty = 榜上還沒有人。用這套規則與玩家或電腦下完一局，就能第一個上榜。
leaderboard-key-skill = 找到最佳走法的比例、關鍵選擇的次數
leaderboard-skill-placing = 尚無名次（關鍵選擇未滿 { $choices } 次）
leaderboard-own-skill-placing = { $name }，要有 { $choices } 次關鍵選擇才有名次，你最近的對局中有 { $made } 次。
latest-games = 每位玩家最近 { $games } 局
season = 第 { $season } 賽季
leaderboard-empty = 榜上還沒有人。下完一局計等級分的對局，就能第一個上榜。
leaderboard-key-rated = 等級分、勝-敗、得分
leaderboard-key = 勝-敗、得分
leaderboard-placing = 尚無名次（計等級分的對局未滿 { $games } 局）
leaderboard-row = { $name }：{ $wins } 勝 { $losses } 敗，得 { $points } 分
leaderboard-own = { $name }，你在 { $players } 人中排第 { $rank } 名。
leaderboard-own-placing = { $name }，再下 { $games } 局計等級分的對局，你就會有名次。
leaderboard-absent = 你不在這個排行榜上。
stats-heading = { $name } 的統計
stats-none = 這裡還沒有已結束的對局。
stats-rating = 等級分 { $rating }
stats-rank = 本賽季第 { $rank } 名
stats-placing = 尚無名次
stats-record = { $kind }：{ $wins } 勝 { $losses } 敗
stats-unrated = { $rules }（不計等級分）
stats-computer = 對上{ $level }
stats-hinted = 對上{ $level }（使用提示）
stats-rungs = { $rules }：{ $rungs }
stats-skill = 最近 { $games } 局中，有 { $share }% 的選擇找到了最佳走法。
stats-improving = 比先前對局的 { $before }% 高。
stats-worsening = 比先前對局的 { $before }% 低。
stats-steady = 和先前的對局相同。
stats-winning = 目前 { $count } 連勝 · 最佳：{ $best } 連勝
stats-losing = 目前 { $count } 連敗 · 最佳：{ $best } 連勝
stats-against-you = 對上你：{ $wins } 勝 { $losses } 敗
stats-titles = 錦標賽：冠軍 { $titles } 次，前三名 { $podiums } 次
throws-heading = { $rules }的投擲統計
throws-row = { $count } 點：{ $times } 次（正常：{ $low }-{ $high }）
throws-key = 即使投擲完全公平，每 20 個數字也約有 1 個會落在正常範圍之外。

## Tournaments

tournament-untitled = 塞尼特棋錦標賽
tournament-swiss = 每人每輪都上場，與得分相近的人對戰。
tournament-swiss-rounds = 每人進行 { $rounds } 輪，與得分相近的人對戰。
tournament-knockout = 輸一局就淘汰。
tournament-arena = 在 { $minutes } 分鐘內贏越多局越好。你隨時可以參加或暫停。
tournament-round-robin = 每人與其他所有人各下一局，逐輪進行。
tournament-league = 每人與其他所有人各下一局，所有對局同時開始。
tournament-nobody-yet = 還沒有人參加。
tournament-entrants = { $count } 位玩家：{ $names }
tournament-starts = 將於 { $time }（{ $when }）開始。
tournament-starts-by-itself = 人數限 { $fewest } 到 { $most } 人。{ $name } 或管理員可以提前開始。
tournament-how-it-starts = 有 { $fewest } 到 { $most } 人參加時，由 { $name } 或管理員宣布開始，否則會在 { $when }失效。
tournament-round = 第 { $round }/{ $rounds } 輪
tournament-next-round = 下一輪 { $when }開始
tournament-bell = 競技場會在 { $when }結束。
tournament-will-close = 最後 { $minutes } 分鐘不會開始新的對局。
tournament-closing = 已進入最後 { $minutes } 分鐘，不再開始新的對局。
tournament-short-handed = { $count ->
    [0] 這裡還沒有人。一有兩人參加就開始對局。
   *[other] 有人正在等對手。現在參加，馬上就能下。
  }
tournament-thread-round = 第 { $round } 輪
tournament-games-left = 還剩 { $count } 局
tournament-pairing = { $name } 對 { $other }
tournament-game = { $game } 號局
tournament-beat = { $winner } 擊敗 { $loser }
tournament-forfeited = { $winner } 勝，{ $loser } 棄權
tournament-no-show = { $winner } 勝，{ $loser } 未到場
tournament-both-absent = { $name } 和 { $other } 未出賽
tournament-key-swiss = 得分、所有對手的得分總和
tournament-key-knockout = 獲勝輪數
tournament-key-points = 得分
tournament-key-cross = 每一橫排是一位玩家對上 A、B、C 等人的結果：1 是勝，0 是敗，圓點是還沒下。最後一欄是得分。
tournament-note-bye = 輪空
tournament-note-left = 退出
tournament-note-absent = 缺席
tournament-note-out = 淘汰
tournament-note-paused = 暫停
tournament-row = { $name }：{ $points } 分
tournament-own-place = 你得到 { $points } 分，在 { $players } 人中排第 { $place } 名。
tournament-own-game = 你的對手是 { $other }
tournament-own-bye = 你這一輪輪空，直接得 1 分。
tournament-own-waiting = 你正在等這一輪的其他對局結束。
tournament-own-done = 你的對局都下完了。
tournament-own-absent = 除非你重新參加，否則不會再為你安排對局。
tournament-own-free = 一有對手空出來，就會為你安排對局。
tournament-own-out = 你已在這場錦標賽中被淘汰。
tournament-own-left = 你已退出錦標賽。
tournament-own-removed = 你已被移出這場錦標賽。
tournament-finished = 最終戰績
tournament-cancelled = 錦標賽已取消。
tournament-lapsed = 期限內沒有人宣布開始，錦標賽已失效。
tournament-too-few = 參加人數不到 { $fewest } 人，所以沒有舉行。
tournament-skipped = 預定開始時我不在線上，所以沒有舉行。
tournament-cut-short = 主辦人提前結束了錦標賽。
tournament-out-of-pairs = 原訂 { $rounds } 輪，在第 { $round } 輪後結束。因為有玩家退出，剩下的人再配對就會重複交手。
tournament-warning = { $title } 會在 { $when }開始。
tournament-call-back = 如果你上一屆有上場，想再下請重新參加。
tournament-moved = { $title } 改於 { $time } 開始。除非你退出，否則你仍在參加名單中。
tournament-byes = { $names }：這一輪輪空，沒有對手，直接得 1 分。
tournament-resting = { $name }：這一輪沒有你的對局。
tournament-removal = { $name }，主辦人已將你移出 { $title }。
tournament-call = { $name }、{ $other }，你們的錦標賽對局準備好了。
tournament-first-move = 請在 { $minutes } 分鐘內走第一步，沒走的一方視同棄權。
tournament-first-move-in-time = 請在逾時前走第一步，沒走的一方視同棄權。
tournament-reserve = 如果一步的時限用完，就會開始扣 { $reserve }的備用時間。備用時間也用完，你才會輸。
tournament-say-here = 如果還沒輪到你，請選擇「{ $button }」。這樣對手未到場時，就由你獲勝。
tournament-here = 我已記下你到場了。如果對手沒有在時限內走第一步，就由你獲勝。
tournament-here-move = 輪到你了。請在時限內走第一步，否則視同棄權。
tournament-champion = { $name } 奪得冠軍！
tournament-champions = { $count } 位玩家並列冠軍！
tournament-no-champion = 錦標賽結束了，沒有產生冠軍。
tie-break-opponents = 同分時，所有對手的得分總和較高的人名次在前。
tie-break-losses = 其他條件相同時，敗場較少的人名次在前。
tie-break-games = 同分玩家的名次，依彼此交手的結果決定。
tournament-next = 下一屆將於 { $time } 開始。
tournament-series-stopped = 這種情況已連續發生兩次，所以這項錦標賽不再定期舉行。
tournament-series-ends = 這項錦標賽不再定期舉行。
tournament-created = 你的錦標賽已開放參加。如果你也想上場，請記得參加；等大家到齊後再宣布開始。
tournament-scheduled = 你的錦標賽已開放參加，將於 { $time } 自動開始。如果你也想上場，請記得參加。
tournament-joined = 參加成功。你的每一局開始時，我都會提及你。
tournament-joined-for = 參加成功。錦標賽將於 { $time } 開始，你的每一局開始時，我都會提及你。
tournament-joined-again = 參加成功，你從下一輪開始上場。
tournament-joined-arena = 參加成功。一有對手空出來，就會為你安排對局。
tournament-pings-anyway = 你已關閉提及通知，但這場錦標賽需要你時，我還是會提及你。
tournament-paused = 你已暫停。如果有進行中的對局，請把它下完。除非你重新參加，否則不會再為你安排對局。
tournament-started = 錦標賽開始了，接下來會自動進行。
tournament-edited = 錦標賽已變更，已參加的人都會留在名單中。
tournament-series-follows = 之後各屆的時間也會跟著調整。
tournament-confirm-leaving = 要退出錦標賽嗎？你在其中正在進行的對局都會視同棄權，而且你無法再參加。先前的成績仍然有效。
tournament-confirm-striking = 要退出聯賽嗎？你在其中正在進行的對局都會視同棄權，而且你無法再參加。你下完的對局不到一半，所以你的所有成績都會從戰績表刪除。
tournament-confirm-cancelling = 要取消錦標賽嗎？這樣就不會產生冠軍。雙方都走過棋的對局會繼續進行，其餘未結束的對局作廢。
tournament-confirm-finishing = 要立即結束錦標賽，依目前的戰績決定前三名嗎？尚未結束的對局不計入錦標賽，其中雙方都走過棋的會繼續進行，其餘作廢。
tournament-removed = { $name } 已被移出這場錦標賽，但仍可參加其他錦標賽。
tournament-awarded = { $game } 號對局由 { $name } 獲勝。這局計入錦標賽，但不計等級分。
tournaments-heading = 錦標賽
tournaments-none = 目前還沒有錦標賽。可以用 { $command } 建立一場。
stage-open = 開放參加
stage-playing = 進行中
stage-finished = 已結束
stage-won = { $name } 奪冠
stage-shared = { $count } 人並列冠軍
stage-cancelled = 已取消
stage-not-held = 未舉行

## Settings, and being forgotten

settings-heading = 你的設定
settings-saved = 你的設定已儲存
settings-auto-throw-on = 由我幫你投擲。
settings-auto-throw-off = 由你自己投擲。
auto-throw-switched-on = 從現在起，你的所有對局都由我幫你投擲。
auto-throw-switched-off = 從現在起，你的所有對局都由你自己投擲。
settings-style-tiles = 棋盤以圖塊呈現。
settings-style-unicode = 棋盤以一般表情符號呈現。
settings-style-text = 棋盤以文字描述，適合螢幕閱讀器。
settings-pings-on = 有人挑戰、輪到你或分出勝負時，我會提及你。
settings-pings-off = 只有你參加的錦標賽會提及你。
settings-challenges-on = 其他人可以指名挑戰你。
settings-challenges-off = 其他人不能指名挑戰你。
settings-call-backs-off = 定期舉行的錦標賽，只有在你參加該屆後才會提及你。
settings-language-chosen = 我會用繁體中文和你交談。
settings-language-automatic = 如果我會你的 Discord 語言，就用它和你交談。
settings-language-system = 如果我會你電腦使用的語言，就用它和你交談。
settings-calls-on = 這個頻道有人想下棋時，我會呼叫你。
settings-calls-elsewhere = 另外 { $count } 個頻道有人想下棋時，我會呼叫你。
settings-reminders-on = 我每天會提醒你解謎題。
settings-reminders-off = 我不會提醒你解謎題。
forget-confirm = 這會讓你在所有進行中的對局認輸、退出挑戰與錦標賽，並刪除你在所有伺服器的 ID、名稱、設定、等級分和統計。對手的成績會保留，已發出的訊息也不會消失。如果管理員已將你禁賽或隱藏，或你必須等一段時間才能再次挑戰某人，這些紀錄會暫時保留，但不含你的名稱。資料刪除後無法復原。
forgotten = 刪除完成，我已經不認得你了。隨時歡迎你重新開始。
language-choose = 你希望我用哪種語言和你交談？
cancelled = 沒有做任何變更。

## Admins

admin-defaults = 除非挑戰另有指定，這裡的對局採用{ $rules }，時限為{ $time }。
admin-defaults-either = 除非挑戰另有指定，這裡的對局由接受挑戰的人選擇{ $usual }或{ $quick }，時限為{ $time }。
admin-language = 這裡公開訊息的語言：{ $language }。
admin-language-automatic = 對局的訊息會使用雙方共同的語言；如果語言不同，就使用伺服器的語言。
admin-zone = 在這裡輸入的時間，都以 { $zone } 時區為準。
admin-no-zone = 這個伺服器還沒有設定時區。
admin-unset = 要取消某項預設值，請為它選擇「{ $automatic }」。時區則請輸入 { $none }。
admin-voided = { $game } 號對局已作廢，雙方都不計成績。
admin-confirm-void = 要將 { $winner } 擊敗 { $loser } 的 { $game } 號對局作廢嗎？這局的勝場、得分和等級分變動都會撤銷，而且無法復原。
admin-void-replayed = 在所屬的錦標賽中，兩人要重下一局。
admin-void-forfeited = 其中一人已不在錦標賽中，這局在錦標賽裡算那一方棄權。
admin-void-struck = 這局不再計入所屬的錦標賽。
admin-void-stands = 錦標賽的那一輪已經結束，所以這局的結果在錦標賽中仍然有效。
admin-banned = { $name } 已被禁賽，不能參加這個伺服器的挑戰與錦標賽。可以用 { $undo } 解除。
admin-unbanned = { $name } 可以參加這個伺服器的挑戰與錦標賽。
admin-hidden = { $name } 已從這個伺服器的排行榜隱藏，但仍然可以下棋。可以用 { $undo } 解除。
admin-shown = { $name } 會顯示在這個伺服器的排行榜上。
admin-confirm-season = 要開始第 { $season } 賽季嗎？所有人的等級分都會重設，進行中的對局計入新賽季。舊的排行榜仍可用 { $command } 查看。這項操作無法復原。
admin-season-started = 第 { $season } 賽季開始了。
season-over = 第 { $ended } 賽季已結束，第 { $season } 賽季開始了。
season-podium-row = { $name }：等級分 { $rating }，{ $wins } 勝 { $losses } 敗
season-no-medals = 獎牌需要下滿 { $games } 局計等級分的對局，所以沒有人獲得。

## Refusals

apology = 抱歉，我這邊出了問題。你的對局都不受影響，請稍後再試。
trouble-busy = 我現在忙不過來，剛才的操作沒有執行。請稍後再試。
trouble-not-shown = Discord 沒有顯示我的回覆。可以用 { $command } 查看你對局的現況。
trouble-stopping = 我還沒處理完就得重新啟動。請過一分鐘再試。
refused-self = 你不能挑戰自己。請指定其他人，或試試 { $command }。
refused-bot = 其他機器人不會下塞尼特棋。想和我對戰，請用 { $command }。
refused-rated-computer = 和我的對局不計等級分。請拿掉 { $rated }。
refused-private-thread = 私人對局不能建立討論串。請拿掉 { $private } 或 { $thread }。
refused-unseen-here = 其他人看不到這個對話，所以沒有人能接受挑戰。請到伺服器或你和對方的私訊發起挑戰，或用 { $command } 和我對戰。
refused-forced-private = 這裡只有你看得到我的回覆，所以沒有人能接受挑戰。請到你和對方的私訊，或已新增我的伺服器發起挑戰。在這裡可以用 { $command }。
refused-unseen-by = { $name } 看不到這個頻道。請到你們都看得到的頻道或你們的私訊發起挑戰。
refused-closed = { $name } 不接受指名挑戰，但仍然可以挑戰你，或接受公開挑戰。
refused-already-challenged = 你已經向 { $name } 發起挑戰了。請等候回應，或用 { $command } 撤回。
refused-paused = 你上次向 { $name } 發起的挑戰沒有被接受。{ $when }可以再次挑戰。
refused-too-many-challenges = 你有 { $limit } 個挑戰在等待回應，已達上限。請先撤回一個；可以用 { $command } 列出這些挑戰。
refused-too-many-games = { $name } 有 { $limit } 局尚未結束，已達上限。必須先結束其中一局。
refused-already-playing = 你們已經在這個頻道進行 { $game } 號對局了。可以用 { $command } 查看。
refused-own-challenge = 這是你自己的挑戰，必須由別人接受。若要撤回，請選擇「拒絕」。
refused-not-your-challenge = 這個挑戰的對象是別人。你可以用 { $command } 自己發起挑戰。
refused-nothing-to-decline = 這是任何人都能接受的公開挑戰，所以不必拒絕。
refused-not-open = 這個挑戰已經不能接受了。
refused-rematch-elsewhere = 那一局是在別處下的。請到那裡要求再戰。
refused-accept-first = 你接受挑戰後，對局才會開始。
refused-no-calls-here = 我只在伺服器的頻道和公開討論串呼叫玩家。
refused-game-shared = 你已經分享過這局了。
refused-cannot-write = Discord 不允許我私訊你，所以我無法提醒你。請允許來自已新增我的伺服器的私訊，然後再試一次。
refused-no-game-waits = 目前沒有輪到你的對局。
refused-opponent-gone = 那位玩家已經不玩塞尼特棋了。可以用 { $command } 另找對手。
refused-banned = { $name } 已被管理員禁賽，不能參加這個伺服器的挑戰與錦標賽。
refused-no-game = 你在這裡沒有進行中的對局。可以用 { $challenge } 或 { $computer } 開一局。
refused-game-elsewhere = 你在這個頻道沒有進行中的對局。要把對局移到這裡，請在 { $command } 輸入對局編號：
refused-which-game = 是哪一局呢？請在 { $option } 選項輸入對局編號：
refused-no-such-game = 這裡沒有 { $game } 號對局。別人的對局只能在進行該局的頻道查看。
refused-no-finished-game = 你還沒有已結束的對局。
refused-unreadable = 抱歉，我無法讀取 { $game } 號對局，已先將它擱置。它不會造成妨礙，你可以另開一局。
refused-not-your-game = 這是另外兩位玩家的對局。你可以用 { $command } 自己開一局。
refused-other-conversation = { $game } 號對局在另一個對話中，請到那裡下。若要直接在這裡認輸，請用 { $command }。
refused-changed = 對局已有新的進展，所以剛才的操作沒有執行。可以用 { $command } 查看現況。
refused-not-accepted = { $game } 號對局是還沒有人接受的挑戰。
refused-not-finished = { $game } 號對局還沒結束。
refused-never-played = { $game } 號對局是始終沒有人接受的挑戰。
refused-over = { $game } 號對局已經結束。可以用 { $command } 另開一局。
refused-already-void = { $game } 號對局已經作廢了。
refused-not-your-turn = 還沒輪到你，現在是 { $other } 的回合。
refused-throw-first = 請先用 { $command } 投擲。
refused-already-thrown = 你已經投擲過了。
refused-unreadable-step = 我看不懂這個走法。請輸入一個 1 到 30 的格子編號，或像 12-15 這樣輸入兩個。
refused-no-such-step = 找不到相符的合法走法。
refused-ambiguous = 相符的走法不只一種。
refused-hint = 只有和電腦對戰時才能使用提示。這局結束後，可以用 { $command } 查看最佳走法。
refused-too-long = 這局太長，無法覆盤，上限是 { $limit } 步。你仍然可以用 { $command } 看完整局。
refused-still-busy = 我還在處理你先前的要求。請等我回覆後再試。
refused-busy = 我現在非常忙碌，請稍後再試。
refused-puzzle-tried = 這題唯一的機會你已經用掉了。可以用 { $command } 繼續。
refused-puzzle-expired = 那天的謎題已經截止。可以用 { $command } 查看今天的謎題。
refused-already-shared = 那天的成績你已經在這裡分享過，或已分享到太多頻道。
refused-streaks-filtered = 連續解題紀錄不分賽季或規則。請拿掉 { $period }、{ $rules } 和 { $season }。
refused-skill-period = 棋力是依每位玩家最近的對局計算。請拿掉 { $period } 和 { $season }。
refused-server-only = 這項功能只能在伺服器使用，不能在私訊使用。
refused-rating-per-season = 等級分涵蓋整個賽季和所有規則。若只看一個月或一種規則，請選擇 { $wins } 或 { $points }。
refused-month-with-season = 排行榜的範圍只能是一個月或一個賽季。請拿掉 { $period } 或 { $season }。
refused-no-such-season = 這個伺服器目前是第 { $season } 賽季，請從 1 到 { $season } 之中選擇。
refused-needs-manage-server = 這需要「管理伺服器」權限。
refused-season-changed = 提出這個確認之後，賽季已經變了，所以沒有做任何變更。
refused-daily-cannot-post = 我無法在這個頻道發言。請改用其他頻道，或允許我檢視這個頻道並傳送訊息。
refused-time-unreadable = 我看不懂這個時間。請試試 { $soon }、{ $weekday } 或 { $date }。
refused-time-ambiguous = 這個日期有兩種解讀方式。請把年份放在最前面，例如 { $date }。
refused-time-two-ways = 這可能是指 { $one } 或 { $other }。請輸入你要的那一個。
refused-time-range = 請只輸入開始的時間，例如 { $weekday }。
refused-time-no-such-date = 這個日期不存在。
refused-time-skipped = 當晚時鐘會撥快，所以這個時間不存在。
refused-time-abbreviation = 我無法判斷這個縮寫在那一天是指哪個時區。請拿掉縮寫，改用像 { $option } 這樣的選項。
refused-time-no-hour = 請一併輸入幾點幾分，例如 { $weekday }。
refused-time-no-zone = 我不知道你的時區。請填寫 { $option } 選項，或請管理員用 { $command } 設定。
refused-time-unknown-zone = 我不認得這個時區。請從建議中選一個，例如 { $example }。
refused-time-past = 這個時間已經過了。
refused-time-far = 這個時間距離現在超過 { $days } 天。
refused-tournament-needs-server = 錦標賽只能在已新增我的 Discord 伺服器舉行。
refused-tournament-cannot-post = 我無法在這個頻道發言，也就無法公布各輪賽程。請改用其他頻道，或請管理員允許我檢視這個頻道並傳送訊息。
refused-tournament-not-in-thread = 我無法在這個私人討論串發言，也就無法公布各輪賽程。請在這裡提及我，把我加進來，然後再試一次。
refused-tournament-one-here = 這個頻道已經有一場錦標賽，可以用 { $command } 查看。其他頻道可以另外舉辦。
refused-tournament-name = 錦標賽的名稱最多 { $limit } 個字元。
refused-tournament-rounds = 只有瑞士制可以指定輪數。請拿掉 { $option }。
refused-tournament-minutes = 只有競技場可以指定進行幾分鐘。請拿掉 { $option }。
refused-tournament-slow-arena = 競技場必須使用以分鐘計的時限，對局才能及時結束。
refused-tournament-repeat = 定期舉行的錦標賽需要第一屆的開始時間。請一併填寫 { $option }。
refused-tournament-waiting = 這個伺服器有 { $limit } 場錦標賽在等待開始，已達上限。
refused-tournament-own-waiting = 你有 { $limit } 場錦標賽在等待開始，已達非管理員的上限。
refused-tournament-no-edit = 請說明要變更什麼：填寫 { $starts }、{ $name }，或兩者都填。
refused-tournament-which = 相符的錦標賽不只一場。請用 { $option } 選項選擇一場。
refused-tournament-none = 我在這裡找不到錦標賽。可以用 { $command } 建立一場。
refused-tournament-no-game-left = 錦標賽最後的對局已經開始，所以沒有對局可以安排給你了。
refused-tournament-not-started = 這場錦標賽還沒開始，所以沒有戰績。你可以改為取消它。
refused-tournament-no-entrant = 那位玩家不在這場錦標賽中。
refused-tournament-not-awaited = 這個伺服器沒有錦標賽在等那一局的結果。
refused-tournament-not-in-game = 勝方必須是那一局的兩位玩家之一。
refused-tournament-own-game = 這會決定你自己對局的勝負。請找管理員處理。
refused-tournament-full = 這場錦標賽已額滿，上限是 { $limit } 人。
refused-tournament-entered = 你已經參加這場錦標賽了。
refused-tournament-not-entered = 你不在這場錦標賽中。
refused-tournament-left = 你已退出這場錦標賽，無法再參加。
refused-tournament-out = 你已不在這場錦標賽中，無法再參加。
refused-tournament-not-organiser = 只有錦標賽的建立者或管理員可以這麼做。
refused-tournament-too-few = 錦標賽至少需要 { $fewest } 位玩家。請等更多人參加。
refused-tournament-started = 這場錦標賽已經開始了。可以用 { $command } 查看戰績。
refused-tournament-over = 這場錦標賽已經結束。可以用 { $command } 另外建立一場。
refused-outdated-button = 抱歉，這個按鈕已經失效。可以從 { $command } 找到我的所有功能。
refused-unknown-command = 我不認得這個指令。可以用 { $command } 列出所有指令。
refused-bad-option = { $option } 沒有填寫，或填了不支援的值。

## Why a move is not allowed

illegal-none-at-home = 你在起點沒有棋子。
illegal-no-piece = 你在第 { $square } 格沒有可以走的棋子。
illegal-split-count = 棋子必須剛好走 { $short } 格、{ $long } 格，或兩者合計的 { $total } 格。
illegal-count = 你必須剛好走 { $count } 格。
illegal-forward-first = 只有在你的棋子全都無法前進時，才能後退。
illegal-never-backward = 在這套規則中，棋子不能後退。
illegal-already-moved = 這枚棋子已經用這次的點數走過了。
illegal-whole-throw = 點數必須用完，但走了那一步就用不完。
illegal-larger-count = 兩組點數只能用一組，所以必須用較大的那組。

## What is in a piece's way

bar-must-stop = 棋子必須剛好停在第 { $square } 格。
bar-exact-count = 從第 { $square } 格離盤必須剛好 { $count } 點。
bar-first-row = 一方只要還有棋子在最上排，該方的棋子就都不能離盤。
bar-below-start = 棋子最多只能退到第 1 格。
bar-own-piece = 第 { $square } 格已有同色棋子。
bar-safe-square = 第 { $square } 格的棋子在安全格上。
bar-pair = 不能攻擊第 { $first }-{ $last } 格的對子。
bar-block = 第 { $first }-{ $last } 格的路障擋住了去路。

## Commands and their options

about-senet = 來下塞尼特棋，古埃及的競速遊戲
about-senet-admin = 管理這個伺服器的塞尼特棋
menu-challenge = 發起塞尼特棋挑戰
about-help = 第一次玩嗎？從這裡開始
about-learn = 邊玩邊學，3 分鐘學會塞尼特棋
about-puzzle = 解今天的三道謎題
about-lobby = 尋找可參加或觀戰的對局
about-challenge = 挑戰朋友，或發起公開挑戰
about-computer = 與電腦對戰
about-throw = 投擲木棒或骰子
about-move = 走一枚棋子
about-board = 在這個頻道重新顯示你的棋盤
about-resign = 認輸，或撤回挑戰
about-hint = 與電腦對戰時取得提示
about-review = 覆盤已結束的對局，找出更好的走法，看看誰的運氣好
about-replay = 一步一步重播對局
about-leaderboard = 查看這個伺服器的頂尖玩家
about-stats = 查看玩家的等級分與成績
about-games = 列出玩家的對局
about-settings = 查看或變更你的設定
about-forget-me = 刪除所有與你有關的資料
about-rules = 閱讀規則
about-defaults = 查看或設定這個伺服器預設的規則、時限、語言與時區
about-daily = 每天在這個頻道發布當天的謎題
about-void = 將對局作廢，雙方都不計成績；已結束的對局也適用
about-hide = 在排行榜上隱藏玩家，或恢復顯示
about-season = 開始新賽季，重新計算等級分
about-ban = 禁止玩家參加這裡的挑戰與錦標賽，或解除禁賽
about-tournament = 舉辦錦標賽
about-tournament-create = 建立錦標賽，開放玩家參加
about-tournament-edit = 為尚未開始的錦標賽更改時間或名稱
about-tournament-start = 立即開始錦標賽
about-tournament-standings = 查看戰績表和你自己的對局
about-tournament-leave = 退出錦標賽
about-tournament-cancel = 取消錦標賽，不產生冠軍
about-tournament-list = 列出這個伺服器的錦標賽
about-tournament-finish = 立即結束錦標賽，並決定前三名
about-tournament-remove = 將玩家移出錦標賽，但不禁賽
about-tournament-award = 裁定一局的勝方
option-opponent = 選擇對手。不選的話，任何人都可以接受
option-rules = 選擇規則
option-points = 進行多盤的搶分賽，先得到這個分數的人獲勝
option-clock = 選擇雙方的時限
option-rated = 選擇 False，這局就不計等級分
option-thread = 在新的討論串進行對局
option-private = 進行只有你看得到的私人對局
option-level = 選擇電腦的難度。不選的話，就是你的下一個難度
option-game = 如果你有好幾局，請選擇對局
option-game-required = 選擇對局
option-game-latest = 選擇對局。不選的話，就是你最近的一局
option-piece = 輸入棋子所在的格子（如 12）或走法（如 12-15）
option-by = 選擇排名的依據
option-period = 計算本賽季，或只計算本月
option-rules-counted = 只計算採用這套規則的對局
option-season = 輸入過去賽季的編號
option-whose = 選擇玩家。不選的話，就是你自己
option-player = 選擇玩家
option-auto-throw = 由我幫你投擲
option-style = 選擇輪到你時棋盤的呈現方式
option-pings = 有人挑戰、輪到你或分出勝負時提及你
option-challenges = 允許其他人指名挑戰你
option-language = 選擇只有你看得到的訊息所用的語言
option-server-language = 選擇所有人都看得到的訊息所用的語言
option-hidden = 選擇 False 可恢復顯示這位玩家
option-banned = 選擇 False 可解除禁賽
option-format = 選擇賽制。預設為瑞士制
option-tournament-rules = 選擇規則。預設為伺服器的規則，沒有的話就是快速版
option-tournament-clock = 選擇每局的時限。預設為每方 5 分鐘
option-rounds = 設定瑞士制的輪數
option-name = 為錦標賽命名
option-starts = 用英文輸入開始時間，例如 Friday 19:30 或 in 2 hours
option-zone = 輸入時區，例如 Asia/Taipei
option-repeat = 每天或每週定期舉行
option-minutes = 設定競技場進行幾分鐘。預設為 40
option-tournament = 選擇錦標賽
option-winner = 選擇勝方
option-at = 輸入每天的時間，例如 09:00。不填的話，就是現在這個時間
option-off = 選擇 True 可停止發布
choice-swiss = 瑞士制
choice-knockout = 淘汰制
choice-arena = 競技場
choice-round-robin = 循環制
choice-daily = 每天
choice-weekly = 每週
choice-rating = 等級分
choice-skill = 棋力
choice-wins = 勝場
choice-points = 得分
choice-puzzles = 連續解題
choice-season = 本賽季
choice-automatic = 自動
choice-month = 本月

## The terminal

terminal-welcome = 塞尼特棋：搶先讓你的棋子從第 1 格走到第 30 格，再離開棋盤。
    輸入 { $learn } 開始教學，{ $help } 查看說明，{ $quit } 結束程式。[方括號] 裡的詞也都可以輸入。
terminal-resuming = 繼續 { $game } 號對局。輸入 { $resign } 可以認輸。
terminal-goodbye = 所有資料都已儲存在 { $file }。再執行同一個指令，就能繼續尚未結束的對局。
terminal-saved = 已儲存為 { $file }
terminal-not-saved = 無法儲存 { $file }：{ $error }
terminal-throw = 按 Enter 投擲
terminal-move = 請走棋（輸入字母，或像 12-15 這樣的格子編號）
terminal-continue = 按 Enter 繼續
terminal-next = 接下來要做什麼
