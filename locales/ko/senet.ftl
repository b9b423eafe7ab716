### Korean, model-translated from the English catalogue.
###
### Sentences are in 해요체. The bot is 저; what is the reader's is 내.
### No particle that depends on the last sound (이/가, 을/를, 은/는, 와/과, 으로/로, 이에요/예요) follows an
### argument. A fixed word (님, 번, 점, 규칙, 명령어, 옵션) comes between, or the argument follows a colon.
### A name that may be a level of the computer takes no 님. A range takes a hyphen, since a tilde is markup.
### 칸 alone is not a typed filler: "3칸" is a distance, and would be read as piece 3.
###
### piece: 말
### square: 칸; square 12 is 12번 칸, or 12번
### sticks: 막대 (pale side: 흰 면)
### throw: 던지다 (the act), 값 (the number)
### move: 수; 옮기다 (a piece), 두다 (a move)
### attack: 공격 (swap: 자리 바꿈; capture: 잡다)
### pair: 짝
### block: 벽
### drown: 물에 빠지다 (풍덩 on a button, where 빠짐 alone could mean bearing off)
### bear off, off: 골인
### home: 집
### safe square: 안전 칸
### game: 게임
### round: 라운드
### match: 매치
### challenge: 도전
### rating: 레이팅 (rated: 레이팅전; unrated: 친선전)
### resign: 기권
### void: 무효
### forfeit: 몰수패 (몰수승 for the winner)
### bye: 부전승
### review: 분석
### replay: 다시 보기
### leaderboard: 랭킹
### standings: 순위표
### tournament: 대회 (knockout: 토너먼트)
### join: 참가
### leave: 떠나다 (not 나가다, which also means to enter a tournament)
### pause: 쉬다
### ban: 참가 금지
### ping: 멘션
### best move: 최선의 수 (finest move: 최고의 한 수)
### skill: 실력
### choice that mattered: 중요한 선택
### star: 별
### call (for a game): 호출
### call back (to a tournament that repeats): 다음 대회 안내
### reminder: 알림
### reserve: 예비 시간
### league: 리그

## Shared words

language-name = 한국어
side-dark = 흑
side-light = 백
former-player = (삭제된 플레이어)
anyone = 누구나
no-name = (이름 없음)
level-novice = 초보자
level-scribe = 서기관
level-pharaoh = 파라오
clock-5m-3s = 각자 5분, 한 수마다 3초 추가
clock-15m-5s = 각자 15분, 한 수마다 5초 추가
clock-2m = 한 수에 2분
clock-10m = 한 수에 10분
clock-1h = 한 수에 1시간
clock-1d = 한 수에 1일
clock-3d = 한 수에 3일
duration-days = { $count }일
duration-hours = { $count }시간
duration-minutes = { $count }분
style-tiles = 그림 타일
style-unicode = 기본 이모지
style-text = 텍스트 (스크린 리더용)
house-15 = 부활
house-26 = 행복
house-27 = 물
house-28 = 세 가지 진리
house-29 = 라-아툼
house-30 = 호루스
place-home = 집
place-off = 골인
typed-home = 집, 홈
typed-off = 골인, 골, 완주, 도착, 밖, 판 밖
typed-to = 에서, 에서부터, 부터
typed-filler = 번, 번 칸, 번칸, 으로, 로, 까지, 에, 말, 을, 를, 이동, 옮기기
step-in-words = { $from }번에서 { $to }번으로
step-from-home-in-words = 집에서 { $to }번으로
step-off-in-words = { $from }번에서 골인
steps-in-order = { $first }, 이어서 { $second }
no-move = 둘 수 없음
month = { $year }년 { $month }월
date = { $year }년 { $month }월 { $day }일
time-as-read = { $date } { $weekday ->
    [1] 월요일
    [2] 화요일
    [3] 수요일
    [4] 목요일
    [5] 금요일
    [6] 토요일
   *[7] 일요일
  } { $time } ({ $zone })
percent = { $whole }.{ $tenth }%
page-of = { $page }/{ $pages } 페이지
rules-with-length = { $rules } ({ $shortest }-{ $longest }분)
rated = 레이팅전
unrated = 친선전
rated-within-limit = 레이팅전 (같은 상대와 하루 { $limit }판까지)
unrated-no-server = 친선전: 레이팅전은 저를 추가한 서버에서만 가능
unrated-daily-limit = 친선전: 두 분은 오늘 레이팅전 { $limit }판을 다 했어요

## Buttons

button-accept = 수락
button-decline = 거절
button-throw = 던지기
button-auto-on = 자동: 켬
button-auto-off = 자동: 끔
button-more = 메뉴
button-hint = 힌트
button-show-hint = 힌트 보기
button-bring-down = 말판 다시 올리기
button-how-to-play = 게임 방법
button-resign = 기권
button-keep-playing = 게임 계속하기
button-go-back = 아니요, 돌아가기
button-rematch = 재대결
button-review = 분석
button-replay = 다시 보기
button-mistakes = 더 좋은 수 찾기
button-finest = 최고의 한 수 보기
button-show-answer = 정답 보기
button-previous-mistake = 이전 실수
button-next-mistake = 다음 실수
button-see-in-replay = 이 장면 다시 보기
button-compare-moves = 수 비교
button-download = 다운로드
button-previous = 이전
button-next = 다음
button-first = 처음
button-last = 끝
button-back-by = { $count }수 전
button-forward-by = { $count }수 후
button-learn = 해 보며 배우기
button-learn-rules = { $rules } 배우기
button-begin-lessons = 첫 레슨
button-play-computer = 컴퓨터 상대하기
button-play-friend = 친구와 겨루기
button-play-me = 나에게 도전하기
button-call-me = 게임 호출 받기
button-stop-calls = 호출 끄기
button-stop-all-calls = 모든 호출 끄기
button-remind-me = 알림 받기
button-stop-reminders = 알림 끄기
button-next-game = 다음 게임
button-lessons = 배우기
button-play-level = { $level } 상대하기
button-play-rules = { $rules } 시작
button-show-game = { $game }번 게임 보기
button-my-games = 내 게임
button-throw-for-me = 자동으로 던지기
button-challenge-anyone = 공개 도전하기
button-rules = 규칙
button-other-rules = 다른 규칙
button-commands = 명령어
button-share = 공유
button-try-puzzles = 오늘의 퍼즐 풀기
button-yesterdays-puzzles = 어제의 퍼즐
button-practice = 지난 퍼즐로 연습
button-play = 풀기
button-throws = 던지기 통계
button-forget-me = 내 데이터 삭제
button-start-season = 시즌 { $season } 시작
button-join = 참가
button-pause = 쉬기
button-here = 준비 완료
button-leave = 대회 떠나기
button-start = 시작
button-standings = 순위표
button-results = 게임 목록
button-by-rating = 레이팅
button-by-skill = 실력
button-by-wins = 승수
button-by-puzzles = 퍼즐
button-cancel-tournament = 대회 취소
button-finish-tournament = 지금 끝내기
button-tournaments = 모든 대회
button-void = 무효로 하기
button-auto-throw-on = 자동 던지기 켜기
button-auto-throw-off = 자동 던지기 끄기
button-pings-on = 멘션 켜기
button-pings-off = 멘션 끄기
button-challenges-on = 도전 허용하기
button-challenges-off = 도전 차단하기
button-call-backs-on = 다음 대회 안내 켜기
button-call-backs-off = 다음 대회 안내 끄기
button-language = 언어
button-style-tiles = 타일로 보기
button-style-unicode = 이모지로 보기
button-style-text = 텍스트로 보기
button-step-drowns = { $step } 풍덩
button-step-then-drowns = { $step } · 그다음 풍덩

## A challenge

challenge-to-someone = { $opponent } 님, { $challenger } 님이 세네트로 도전해 왔어요.
challenge-to-anyone = { $challenger } 님이 세네트 상대를 찾고 있어요. 누구나 수락할 수 있어요.
challenge-goal = 30칸을 달려 내 말을 먼저 판 밖으로 골인시키세요.
challenge-either = 수락하려면 규칙을 고르세요.
challenge-match = 먼저 { $points }점을 얻으면 매치에서 이겨요. 라운드에서 이긴 쪽은 진 쪽의 남은 말 하나에 1점 또는 3점을 얻어요. 표시된 시간은 한 라운드 기준이에요.
challenge-thread = 스레드에서 진행
challenge-lapses = { $when } 만료
challenge-no-thread = 여기서는 스레드를 열 수 없어서 이 채널에서 진행해요.
challenge-declined = { $opponent } 님이 { $challenger } 님의 도전을 거절했어요.
challenge-withdrawn = { $challenger } 님이 도전을 철회했어요.
challenge-lapsed = { $challenger } 님의 도전이 응답 없이 만료됐어요.
challenge-accepted = { $challenger } 님, { $opponent } 님이 도전을 수락해서 { $game }번 게임이 시작됐어요.
challenge-waits = { $challenger } 님이 함께 게임하려고 기다리고 있어요: { $link }
friend-choose = 누구와 겨룰까요? 도전은 이 채널에 올릴게요.
friend-placeholder = 친구를 고르세요
call = { $names } 님, 이곳의 게임 소식을 신청하셔서 호출해요.
calls-made = { $count ->
    [0] 공개 도전을 올렸어요. 지금은 호출할 수 있는 사람이 없어요.
   *[other] 공개 도전을 올리고 { $count }명을 호출했어요.
  }
calls-meanwhile = 기다리는 동안 컴퓨터를 상대할 수 있어요.
calls-on = 이 채널에서 누군가 상대를 찾으면 { $hours }시간에 최대 한 번 멘션으로 호출할게요. 한 번에 { $players }명까지 돌아가며 호출해요. { $limit }번 연속 응하지 않으면 호출을 멈춰요.
calls-barred = 멘션이나 도전을 꺼 두셔서, { $command } 명령어로 둘 다 허용하기 전에는 호출할 수 없어요.
calls-off = 이 채널의 게임에는 호출하지 않을게요.
calls-off-everywhere = 어느 채널의 게임에도 호출하지 않을게요.
thread-name = 세네트 { $game }번 게임
thread-playing = { $challenger } 님과 { $opponent } 님이 { $thread }에서 { $game }번 게임을 하고 있어요.
thread-won = { $thread }에서 { $winner } 님이 { $loser } 님을 이겼어요.
thread-void = { $thread }에서 열린 { $challenger } 님과 { $opponent } 님의 게임은 무효예요.

## The board

board-to-throw = { $name } 던질 차례
board-to-throw-again = { $name } 또 던질 차례
board-to-move = { $name } 옮길 차례
board-text-to-throw = { $name } 님, { $side } 말이에요. 던질 차례예요.
board-text-to-move = { $name } 님, { $side } 말이에요. 옮길 차례예요.
board-off = { $name } 🏁{ $off }
throw-sticks-in-words = 막대 값 { $count }
throw-die-in-words = 주사위 값 { $count }
throw-split-in-words = 짧은 막대 값 { $short }, 긴 막대 값 { $long }
throw-left = { $count }칸 남음
throw-again = 옮기고 또 던지기
throw-backward = 전진 불가
throw-whole = 값을 남길 수 없음
throw-made = { $name }: { $sticks }
board-by-hand = 곧 끝나요. 직접 던지세요.
board-choices = 가능한 수: { $steps }.
board-match = { $round }라운드, { $points }점 선취: { $name } { $score }점, { $other } { $against }점
board-game = { $game }번 게임
board-deadline = { $when } 마감
board-reserve = 예비 시간 { $reserve }, { $when } 차감 시작
board-on-reserve = 예비 시간 차감 중, { $when } 마감
board-no-reserve = { $when } 마감, 남은 예비 시간 없음
board-clock-ends = { $when } 종료
board-no-reminders = 글을 올릴 수 없어 알림 없음
board-last-warning = 마지막 경고: { $when } 시간이 끝나요.
board-elsewhere = 다른 곳에서 하는 게임이에요: { $link }
board-comes-here = 이 게임은 { $link } 채널에 있어요. 여기서 두면 이 채널로 옮겨져요.
position-side = { $owner }: { $squares }. 골인한 말 { $off }개.
position-owner = { $side }, { $name }
position-no-pieces = 말 없음
position-at-home = 집에 { $count }개
position-house = { $square } ({ $house })
which-step = { $steps } 중 어느 수인가요?

## What a move would do

outlook-backward = 후진
outlook-swap = 자리 바꿈
outlook-capture = 잡음
outlook-drown = 물에 빠짐
outlook-again = 또 던지기
outlook-safe = 안전
outlook-then = { $count }칸 남음
outlook-then-drowns = 다음 수에 물에 빠짐
step-with-notes = { $step } ({ $notes })

## What happened

told-throw-off = 1이 먼저 나온 { $name }부터 시작해요. 첫 수: { $step }.
told-coin = 동전을 던진 결과 { $name }부터 시작해요.
told-begins = { $name }부터 시작해요.
told-begins-with = { $name }부터 시작해요. 첫 수는 항상 { $step }.
told-play = { $name }: { $throw } 나옴, { $play }
told-moves = { $name }: { $play }
told-moves-and-more = { $name }: { $play } 외 { $count }수
told-play-with-waste = { $name }: { $throw } 나옴, { $play }. 남은 { $left }칸은 쓸 수 없음
told-blank = { $name }: 0 나옴, 차례 넘어감
told-pass = { $name }: { $throw } 나옴, 둘 수 없음. { $obstacle }
told-stuck = { $name }: 어떤 값이 나와도 둘 수 없음. { $obstacle }
told-round-won = { $name }의 마지막 말이 골인했어요.
told-backward = 전진 불가
told-compelled = 값을 다 써야 함
told-swap = 자리 바꿈
told-capture = 잡음
told-again = 또 던지기
told-drowned = 물에 빠짐
told-drown = 물에 빠져 { $square }번으로
told-drown-home = 물에 빠져 집으로
told-drown-taken = 물에 빠짐, 15번이 차 있어 { $square }번으로
more-title = { $game }번 게임에서 최근에 둔 수

## The end

won = { $winner } 승, { $loser } 패
won-match = 매치 결과: { $winner } 승, { $loser } 패
won-with-hints = 힌트 없이 이기면 다음 단계로 올라가요.
skill-found = { $name }: 최선의 수 { $choices }번 중 { $found }번 찾음
skill-found-before-hint = { $name }: 첫 힌트 전까지 최선의 수 { $choices }번 중 { $found }번 찾음
skill-key = 중요한 선택만 센 결과예요.
skill-loser-better = { $name }: 졌지만 더 잘 둠, 최선의 수 { $choices }번 중 { $found }번 찾음
skill-stars = 이번 게임의 별: { $stars }
stars-in-words = 별 { $count }개
stars-key = 각 단계에는 별이 세 개 있어요. 이겼을 때, 한 게임에서 최선의 수를 { $good }% 찾았을 때, { $better }% 찾았을 때 하나씩 받아요.
shared-won = { $name } 님이 세네트에서 컴퓨터를 이겼어요 ({ $rules }, { $level } 단계).
shared-won-hinted = { $name } 님이 세네트에서 힌트를 받고 컴퓨터를 이겼어요 ({ $rules }, { $level } 단계).
shared-lost = { $name } 님이 세네트에서 컴퓨터와 겨뤄 졌어요 ({ $rules }, { $level } 단계).
auto-throw-offer = 제가 자동으로 던져 드릴 수 있어요. 그러면 옮길 말만 고르면 돼요.
won-by-resignation = { $loser } 님이 기권했어요.
won-on-time = { $loser } 님이 시간을 다 썼어요.
won-round = { $winner } { $round }라운드 승리, { $points }점 획득
won-unplayed = { $winner } 님의 몰수승이라 레이팅에는 반영되지 않아요.
won-by-no-show = { $loser } 님이 첫 수를 두지 않았어요.
won-by-award = 주최 측이 승자를 정해서 레이팅에는 반영되지 않아요.
won-by-removal = 주최 측이 { $loser } 님을 대회에서 제외해서 레이팅에는 반영되지 않아요.
void = { $challenger } 대 { $opponent } 게임은 무효예요. 누구의 전적에도 들어가지 않아요.
void-by-admin = 관리자가 무효로 했어요.
void-on-time = 한쪽이 한 수도 두지 않았어요.
void-against-computer = 시간이 끝났지만, 컴퓨터를 상대할 때는 패배가 아니에요.
void-unreachable = 여기서 아무도 둘 수 없는 동안 시간이 끝났어요.
void-nobody-came = 둘 다 오지 않아서 아무도 점수를 얻지 못해요.
void-unplayed = 시작하기 전에 끝났어요.
sequel-next-game = 쉬지 않으면 상대가 생기는 대로 다음 게임이 배정돼요.
sequel-join = 이 게임에 불참한 사람은 다시 참가해야 게임이 배정돼요.
sequel-next-game-or-join = { sequel-join } 참석한 사람은 상대가 생기는 대로 다음 게임이 배정돼요.
sequel-no-more-games = 아레나가 곧 끝나서 새 게임은 없어요.
sequel-no-point = 대회가 끝나서 이 게임은 대회 점수가 없어요.
rating-change = { $name }: 레이팅 { $rating } ({ $change })
resign-void = { $game }번 게임(상대: { $other })에서 기권할까요? 아직 시작 전이라 누구의 전적에도 들어가지 않아요.
resign-match = { $game }번 게임(상대: { $other })에서 기권할까요? 매치 전체를 지게 돼요.
resign-game = { $game }번 게임(상대: { $other })에서 기권할까요? 패배로 기록돼요.
resigned = { $game }번 게임에서 기권했어요.

## Help

help-senet = 세네트는 고대 이집트의 2인용 경주 게임이에요. 막대를 던져서 내 말을 모두 먼저 판 밖으로 골인시키세요.
help-new = 처음이신가요? 레슨은 3분, 스피드 규칙 한 판은 { $shortest }-{ $longest }분이면 돼요.
help-privacy = 개인정보 처리방침
help-commands = 명령어

## Lessons

lessons-title = 세네트 배우기
lessons-history = 이집트인은 5,000년 전에 세네트를 즐겼고, 투탕카멘의 무덤에도 말판이 묻혔어요.
lessons-reconstructed = 당시의 규칙은 전해지지 않아서, 여기서는 현대에 만든 { $rules } 규칙을 배워요.
lessons-length = 레슨은 { $count }개, 한 수씩만 두면 돼요.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } 내 말 · { $them } 상대 말
lesson-sides-in-words = { $you } 말이 내 말이에요.
lesson-try-again = { $why } 다시 해 보세요.
lessons-done = 이것만 알면 돼요. 이제 실전을 해 볼까요?
differs-classic = 클래식은 말을 옮기는 방법이 스피드와 같지만, 말이 다섯 개씩이고 맨 윗줄에서 시작해요.
differs-valentino = 발렌티노에서는 말이 집에서 출발하고, 공격받은 말은 집으로 돌아가며, 나온 값을 말 두 개에 나눠 쓸 수 있어요.
differs-kendall = 켄들은 클래식과 비슷하지만, 모든 말이 26번 칸에 멈춰야 하고, 안전 칸이 없으며, 골인하려면 값이 딱 맞아야 해요.
lesson-counting-classic = 흰 면이 나온 막대의 개수만큼 말을 옮겨요. 흰 면이 하나도 없으면 6칸을 옮겨요.
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = 주사위에 나온 값만큼 말을 옮겨요.
lesson-counting-kendall = 흰 면이 나온 막대의 개수만큼 말을 옮겨요. 흰 면이 하나도 없으면 5칸을 옮겨요.
lesson-counting-valentino = 흰 면이 나온 막대의 개수만큼 말을 옮겨요. 흰 면이 하나도 없으면 차례가 넘어가요.
lesson-counting-valentino-equal = { lesson-counting-valentino }

lesson-track = 말이 가는 길
lesson-track-task = 말은 1번 칸부터 30번 칸까지 번호 순서대로 가요. 내 말에 적힌 숫자는 말을 구별하는 표시일 뿐이에요.
    9번 칸의 말을 옮겨 모퉁이를 돌아 보세요.
lesson-track-wrong = 그건 다른 말이에요. 9번 칸의 내 말은 맨 윗줄 오른쪽에 있어요.
lesson-track-right = 잘했어요. 가운데 줄은 오른쪽에서 왼쪽으로 가고, 마지막 줄에서 방향이 다시 바뀌어요.
lesson-again = 또 던지기
lesson-again-task = 1, 4, 6이 나오면 말을 옮긴 뒤 또 던져요.
    가장 뒤처진 말을 옮겨 보세요.
lesson-again-wrong = 그 말은 더 앞서 있어요. 가장 뒤처진 말은 12번 칸에 있어요.
lesson-again-right = 잘했어요. 실전이라면 이제 또 던져요. 2나 3이 나오면 말을 옮긴 뒤 차례가 끝나요.
lesson-swap = 공격
lesson-swap-task = 상대 말이 있는 칸에 내 말이 멈추면 공격이 돼요. 이때 두 말은 자리를 바꿔요.
    공격하는 수를 찾아보세요.
lesson-swap-wrong = 그 칸은 비어 있어요. 내 말보다 두 칸 앞선 상대 말을 찾아보세요.
lesson-swap-right = 잘했어요. 내 말은 전진하고, 상대 말은 18번 칸으로 물러났어요.
lesson-pair = 짝
lesson-pair-task = 같은 색 말 두 개가 번호가 이어진 칸에 있으면 짝이 돼요. 짝을 공격할 수는 없어요.
    혼자 있는 말을 공격해 보세요.
lesson-pair-wrong = 그 칸은 비어 있어요. 혼자 있는 말은 22번 칸에 있어요.
lesson-pair-right = 잘했어요. 내 말도 짝을 지어 두면 공격받지 않아요.
lesson-block = 벽
lesson-block-task = 같은 색 말이 세 개 이상 빈틈없이 이어지면 벽이 돼요. 상대편은 벽을 넘어갈 수 없어요.
    내 말로 벽을 만들어 보세요.
lesson-block-wrong = 그러면 11번과 12번 칸의 짝이 깨져요. 다른 말을 13번 칸으로 옮기세요.
lesson-block-right = 잘했어요. 이제 5번 칸의 상대 말은 11, 12, 13번 칸의 벽을 넘어갈 수 없어요.
lesson-backward = 후진
lesson-backward-task = 전진할 수 있는 말이 하나도 없으면 말 하나가 후진해야 해요.
    후진해서 짝을 만들어 보세요.
lesson-backward-wrong = 그러면 짝이 되지 않아요. 16번 칸의 말을 옮기세요.
lesson-backward-right = 잘했어요. 옮길 수 있는 말이 아예 없으면 차례가 끝나요.
lesson-water = 물
lesson-water-task = 27번 칸은 물이에요. 여기에 멈춘 말은 물에 빠져 15번 칸으로 돌아가요.
    물을 피하는 수를 둬 보세요.
lesson-water-wrong = 그 말은 물에 빠져 15번 칸으로 돌아가게 돼요.
lesson-water-right = 잘했어요. 하지만 물에 빠지는 수밖에 없으면 그 수를 둬야 해요. 26, 28, 29번은 안전 칸이라 거기 있는 말은 공격받지 않아요.
lesson-off = 골인
lesson-off-task = 30번 칸을 지난 말은 판 밖으로 나가요. 이것이 골인이에요. 자기 말을 먼저 모두 골인시키는 쪽이 이겨요.
    말 하나를 골인시켜 보세요.
lesson-off-wrong = 그 말은 판에 남아요. 29번 칸의 말은 2칸만 가면 30번 칸을 지나요.
lesson-off-right = 잘했어요. 골인하고 남은 값으로는 다른 말을 옮겨요. 맨 윗줄에 내 말이 하나라도 있으면 어느 말도 골인시킬 수 없어요.
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = 1, 4, 5가 나오면 말을 옮긴 뒤 또 던져요.
    가장 뒤처진 말을 옮겨 보세요.
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = 26번 칸에 멈추기
lesson-kendall-stop-task = 모든 말은 정확히 26번 칸에 멈춘 뒤에야 더 갈 수 있어요.
    말 하나를 26번 칸으로 옮겨 보세요.
lesson-kendall-stop-wrong = 그 말은 26번 칸에서 멀어요. 23번 칸의 말을 옮기세요.
lesson-kendall-stop-right = 잘했어요. 27번 칸은 물이니 조심하세요. 거기에 멈춘 말은 물에 빠져 15번 칸으로 돌아가요.
lesson-enter = 출발
lesson-enter-task = 내 말은 맨 윗줄의 집에서 기다리다가 11번 칸부터 30번 칸까지 달려요. 1이 나오면 11번 칸, 2가 나오면 12번 칸에 놓는 식으로 출발해요.
    집에 있는 말을 출발시켜 보세요.
lesson-enter-wrong = 그 말은 이미 출발했어요. 집에 있는 말을 고르세요.
lesson-enter-right = 잘했어요. 가운데 줄은 오른쪽에서 왼쪽으로 가고, 마지막 줄에서 방향이 다시 바뀌어요. 말은 전진만 해요.
lesson-stop = 15번 칸에 멈추기
lesson-stop-task = 모든 말은 정확히 15번 칸에 멈춘 뒤에야 더 갈 수 있어요.
    말 하나를 15번 칸으로 옮겨 보세요.
lesson-stop-wrong = 그 말은 15번 칸까지 가지 못해요. 12번 칸의 말을 옮기세요.
lesson-stop-right = 잘했어요. 실전이라면 이제 또 던져요. 15번이나 26번 칸에 멈추면 또 던질 수 있거든요.
lesson-capture = 잡기
lesson-capture-task = 상대 말이 있는 칸에 멈추면 그 말을 잡아 집으로 돌려보내요. 같은 색 말 두 개가 번호가 이어진 칸에 있으면 짝이 되어 잡히지 않아요.
    혼자 있는 말을 잡아 보세요.
lesson-capture-wrong = 그 칸은 비어 있어요. 혼자 있는 말은 24번 칸에 있어요.
lesson-capture-right = 잘했어요. 상대 말은 처음부터 다시 가야 해요. 15, 26, 28, 29, 30번 칸에서는 혼자 있는 말도 안전해요.
lesson-split = 짧은 막대와 긴 막대
lesson-split-task = 나온 값을 합쳐서 말 하나를 옮길 수 있어요. 또는 말 하나는 짧은 막대의 값(지금은 2)만큼, 다른 말은 긴 막대의 값(지금은 1)만큼 옮겨도 돼요.
    짧은 막대의 값으로 상대 말을 잡아 보세요.
lesson-split-wrong = 그 칸은 비어 있어요. 상대 말은 23번 칸의 내 말보다 두 칸 앞서 있어요.
lesson-split-right = 잘했어요. 실전이라면 이제 긴 막대의 값으로 다른 말을 1칸 옮겨요. 나온 값은 다 쓸 수 있으면 다 써야 해요.
lesson-drown = { lesson-water }
lesson-drown-task = 27번 칸은 물이에요. 여기에 멈춘 말은 물에 빠져 집으로 돌아가요.
    물을 피하는 수를 둬 보세요.
lesson-drown-wrong = 그 말은 물에 빠져 집으로 돌아가게 돼요.
lesson-drown-right = 잘했어요. 하지만 물에 빠지는 수밖에 없으면 그 수를 둬야 해요.
lesson-exact = { lesson-off }
lesson-exact-task = 말이 판 밖으로 나가는 것이 골인이에요. 골인하려면 값이 딱 맞아야 해요. 26번 칸에서는 5, 28번에서는 3, 29번에서는 2, 30번에서는 1이 필요해요.
    말 하나를 골인시켜 보세요.
lesson-exact-wrong = 그 말은 판에 남아요. 정확히 3칸을 가면 골인하는 말은 어느 것일까요?
lesson-exact-right = 잘했어요. 자기 말을 먼저 모두 골인시키는 쪽이 이겨요.

## The rules

topic-goal = 경주
topic-throw = 던지기
topic-move = 옮기기
topic-attack = 공격
topic-water = 물
topic-off = 승리
rules-goal = 내 말 { $pieces }개를 칸을 따라 30번까지 옮긴 뒤 판 밖으로 골인시키세요. 먼저 모두 골인시키는 쪽이 이겨요.
rules-track = 길은 열 칸씩 세 줄을 지그재그로 지나가요.
rules-block-example = 여기서는 { $them } 말이 17, 18, 19번 칸에 벽을 이루고 있어요.
rules-attack-example = 여기서는 { $them } 말이 18번과 19번 칸에 짝을 이루고 있고, 23번 칸에는 혼자 있어요.
rules-points = 이긴 쪽은 맨 아랫줄에 남은 상대 말 하나에 1점, 나머지 두 줄에 남은 상대 말 하나에 3점을 얻어요.
rules-choose = 세네트의 고대 규칙은 전해지지 않아요. 다음은 현대에 만든 규칙과 한 판에 걸리는 시간이에요.

rules-classic = 클래식
rules-classic-throw = 막대 네 개를 던져 흰 면이 나온 개수를 세어요. 흰 면이 하나도 없으면 값은 6이에요.
    1, 4, 6이 나오면 말을 옮긴 뒤 또 던져요.
rules-classic-move = 말 하나를 정확히 나온 값만큼 옮겨요. 내 말이 있는 칸에는 멈출 수 없어요. 상대 말이 세 개 이상 빈틈없이 이어진 벽은 넘어갈 수 없어요.
    옮길 수 있으면 반드시 옮겨야 해요. 전진할 수 있는 말이 없으면 말 하나가 후진해야 해요. 옮길 수 있는 말이 아예 없으면 차례가 끝나요.
rules-classic-attack = 혼자 있는 상대 말의 칸에 멈추면 공격이 되어 두 말이 자리를 바꿔요.
    짝(번호가 이어진 칸에 있는 같은 색 말 두 개)이나 26, 28, 29번 칸의 말을 공격할 수는 없어요.
rules-classic-water = 27번 칸에 멈춘 말은 물에 빠져 15번 칸으로 돌아가요. 15번이 차 있으면 번호가 가장 작은 빈칸으로 가요.
rules-classic-off = 30번 칸을 지난 말은 판 밖으로 나가요(골인). 맨 윗줄에 내 말이 하나라도 있으면 어느 말도 골인시킬 수 없어요. 골인하고 남은 값으로는 반드시 다른 말을 옮겨야 해요.

rules-classic-die = 주사위 클래식
rules-classic-die-throw = 주사위 하나를 던져요. 5가 나오면 무시하고 새로 던져요.
    1, 4, 6이 나오면 말을 옮긴 뒤 또 던져요.
rules-classic-die-move = { rules-classic-move }
rules-classic-die-attack = { rules-classic-attack }
rules-classic-die-water = { rules-classic-water }
rules-classic-die-off = { rules-classic-off }

rules-quick = 스피드
rules-quick-throw = { rules-classic-throw }
rules-quick-move = { rules-classic-move }
rules-quick-attack = { rules-classic-attack }
rules-quick-water = { rules-classic-water }
rules-quick-off = { rules-classic-off }

rules-valentino = 발렌티노
rules-valentino-throw = 짧은 막대 세 개와 긴 막대 두 개를 던져요. 흰 면 하나의 값은 1이에요. 흰 면이 하나도 없으면 차례가 넘어가요.
    말 하나를 합친 값만큼 옮기거나, 말 하나는 짧은 막대의 값만큼, 다른 말은 긴 막대의 값만큼 옮겨요. 나온 값은 다 쓸 수 있으면 다 써야 해요. 다 쓸 수 없으면 한쪽만 쓰되, 고를 수 있다면 큰 쪽을 써야 해요.
rules-valentino-move = 말은 맨 윗줄의 집에서 기다려요. 1이 나오면 11번 칸, 2가 나오면 12번 칸에 놓는 식으로 출발해요. 말은 전진만 하고, 내 말이 있는 칸에는 멈출 수 없어요. 옮길 수 있으면 반드시 옮겨야 해요.
    모든 말은 정확히 15번 칸에 멈춘 뒤에야 더 갈 수 있어요. 15번이나 26번 칸에 멈추면 또 던져요.
rules-valentino-attack = 혼자 있는 상대 말의 칸에 멈추면 그 말을 잡아 집으로 돌려보내요.
    짝(번호가 이어진 칸에 있는 같은 색 말 두 개)을 이룬 말이나 15, 26, 28, 29, 30번 칸의 말을 잡을 수는 없어요.
rules-valentino-water = 27번 칸에 멈춘 말은 물에 빠져 집으로 돌아가요.
rules-valentino-off = 말이 판 밖으로 나가려면(골인) 26번 칸에서는 5칸, 28번에서는 3칸, 29번에서는 2칸, 30번에서는 1칸을 정확히 옮겨야 해요. 짧은 막대나 긴 막대 한쪽의 값만 맞아도 돼요.

rules-valentino-equal = 발렌티노(같은 막대)
rules-valentino-equal-throw = 막대 다섯 개를 던져 흰 면이 나온 개수만큼 말 하나를 옮겨요. 흰 면이 하나도 없으면 차례가 넘어가요.
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = 말이 판 밖으로 나가려면(골인) 값이 딱 맞아야 해요. 26번 칸에서는 5, 28번에서는 3, 29번에서는 2, 30번에서는 1이 필요해요.

rules-kendall = 켄들
rules-kendall-throw = 막대 네 개를 던져 흰 면이 나온 개수를 세어요. 흰 면이 하나도 없으면 값은 5예요.
    1, 4, 5가 나오면 말을 옮긴 뒤 또 던져요.
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = 혼자 있는 상대 말의 칸에 멈추면 공격이 되어 두 말이 자리를 바꿔요.
    짝(번호가 이어진 칸에 있는 같은 색 말 두 개)을 공격할 수는 없어요. 안전 칸은 없어요.
rules-kendall-water = 모든 말은 정확히 26번 칸에 멈춘 뒤에야 더 갈 수 있어요.
    27번 칸에 멈춘 말은 물에 빠져 15번 칸으로 돌아가요. 15번이 차 있으면 그보다 번호가 작은 빈칸 중 15번에 가장 가까운 칸으로 가요.
rules-kendall-off = 말이 판 밖으로 나가려면(골인) 값이 딱 맞아야 해요. 26번 칸에서는 5, 28번에서는 3, 29번에서는 2, 30번에서는 1이 필요해요. 28, 29, 30번 칸의 말은 골인할 때만 옮길 수 있어요.

## Hints

hint-best = 최선의 수: { $play }
hint-chances = 각 수를 뒀을 때 승리 확률:
hint-confirm = 최선의 수를 볼까요? 힌트를 보면 이 게임에서는 별을 받을 수 없고, 이겨도 다음 단계로 올라가지 않아요.
reason-wins = 바로 이기는 수예요.
reason-drowns = 물에 빠지면 손해 같지만, 이 말은 뒤로 돌아가는 편이 더 쓸모 있어요.
reason-bears-off = 말을 골인시키는 수예요.
reason-captures = 상대 말을 잡아 집으로 돌려보내는 수예요.
reason-swaps-ahead = 상대 말을 공격해 뒤로 보내는 수예요.
reason-extra-throw = 또 던질 수 있게 되는 수예요.
reason-makes-block = 상대가 넘어갈 수 없는 벽을 만드는 수예요.
reason-makes-pair = 공격받지 않는 짝을 만드는 수예요.
reason-reaches-safety = 안전 칸에 들어가는 수예요.
reason-avoids-water = 물을 피하는 수예요.
reason-leaves-waters-reach = 어쩔 수 없이 물에 빠질 위험이 있던 말을 옮기는 수예요.
reason-keeps-block = 벽을 유지하는 수예요.
reason-keeps-pair = 짝을 유지하는 수예요.
reason-leaves-first-row = 말을 맨 윗줄에서 빼내는 수예요.
reason-escapes = 공격받을 수 있는 말을 줄이는 수예요.
reason-keeps-safety = 말을 안전 칸에 그대로 두는 수예요.
reason-keeps-from-water = 나중에 어쩔 수 없이 물에 빠질 위험이 있는 칸을 피하는 수예요.
reason-brings-up-last = 가장 뒤처진 말을 옮기는 수예요.
reason-leads = 가장 앞선 말이 골인에 더 가까워지는 수예요.
reason-judgement = 결정적인 이유 하나를 꼽기는 어렵지만, 말의 배치가 가장 좋아지는 수예요.

## Puzzles and the lobby

puzzle-heading = 퍼즐 { $number }/{ $count } · { $date }
puzzle-task = { $side } 말이 내 말이에요. 최선의 수를 찾아보세요. 기회는 한 번이에요.
puzzle-solved = 정답이에요! 최선의 수: { $play }
puzzle-missed = 아쉬워요. 최선의 수: { $play }
puzzle-practice = 연습 · { $date }의 퍼즐
puzzle-practice-task = { $side } 말이 내 말이에요. 최선의 수를 찾아보세요. 몇 번이든 다시 풀 수 있어요.
puzzle-try-again = { $play }보다 좋은 수가 있어요. 다시 해 보세요.
puzzle-yours = 내 선택
puzzle-score = { $count }개 중 { $solved }개 정답
puzzle-streak = 퍼즐 연속 기록: { $days }일 · 최고: { $best }일
puzzle-next = 다음 퍼즐은 { $when } 나와요.
puzzle-mend-streak = 어제의 퍼즐을 하나 맞히면 연속 기록이 이어져요.
puzzle-shared = { $name } · 세네트 퍼즐, { $date }
reminder = 오늘의 세네트 퍼즐이 기다리고 있어요.
reminder-streak = 연속 기록은 { $days }일이에요.
reminder-last = 퍼즐을 하나도 풀어 보지 않으면 이번이 마지막 알림이에요.
reminders-begin = 세네트 퍼즐 알림은 여기로 보내 드릴게요.
reminders-on = 내일부터 그날의 퍼즐을 풀어 보지 않았으면 이 시각쯤 다이렉트 메시지를 보낼게요. { $limit }번 연속 응하지 않으면 알림을 멈춰요.
reminders-off = 퍼즐 알림을 보내지 않을게요.
lobby-challenges = 상대를 기다리는 중
lobby-tournaments = 참가할 수 있는 대회
lobby-entrants = { $count }명
lobby-games = 관전할 수 있는 게임
lobby-empty = 지금은 이 채널에서 게임하는 사람이 없어요. 먼저 시작해 보세요!
lobby-last-played = 이곳의 마지막 게임은 { $when }에 끝났어요.
lobby-callable = { $count ->
    [0] 공개 도전을 하면 지금은 호출할 사람이 없지만, 도전은 여기에 남아 있어요.
   *[other] 공개 도전을 하면 { $count }명을 호출할게요.
  }
daily-heading = { $date }의 세네트 퍼즐
daily-task = 퍼즐은 세 개, 기회는 한 번씩이에요. 최선의 수를 찾아볼까요?
daily-solvers = 어제 하나 이상 맞힌 플레이어:
daily-solver = { $name }, { $days }일 연속
daily-beginners = { $names }, 연속 기록 첫날
daily-others = 외 { $count }명
daily-stopped = 일주일 동안 여기서 오늘의 퍼즐을 푼 사람이 없어 게시를 멈췄어요. 관리자가 { $command } 명령어로 다시 시작할 수 있어요.
daily-on = { $time }부터 매일 이 채널에 퍼즐을 올릴게요. 멈추려면 이 명령어에 { $undo } 옵션을 붙이세요.
daily-off = 이 서버에는 오늘의 퍼즐을 올리지 않을게요.

## Reviews

review-whose = { $game }번 게임에서 누구의 수를 분석할까요?
review-heading = { $game }번 게임 분석 · { $name }
review-no-choices = 어느 수를 골라도 차이가 없었어요.
review-hinted = 힌트를 본 뒤의 수는 세지 않아요.
review-finest = { $name }의 최고의 한 수: { $play } (나온 값 { $throw })
review-luck = 던지기 운은 { $name }의 편이었어요.
review-luck-even = 던지기 운은 양쪽이 비슷했어요.
review-luck-rounds = { $count ->
    [1] { $rounds }라운드에서 던지기 운은 { $name }의 편이었어요.
   *[other] { $rounds }라운드에서 던지기 운은 모두 { $name }의 편이었어요.
  }
review-luck-rounds-even = { $count ->
    [1] { $rounds }라운드에서 던지기 운은 양쪽이 비슷했어요.
   *[other] { $rounds }라운드 모두 던지기 운은 양쪽이 비슷했어요.
  }
review-key = 그래프는 던질 때마다 달라진 { $name }의 승리 확률이에요. 숫자는 손해가 가장 컸던 수들을 가리켜요.
review-chart = { $game }번 게임에서 던질 때마다 달라진 { $name }의 승리 확률 그래프예요. { $first }%에서 시작해 최저 { $lowest }%, 최고 { $highest }% 사이를 오가다가 { $last }%에서 끝나요.
review-flawless = 큰 실수는 없었어요.
mistake-heading = 실수 { $number }/{ $count }
mistake-own = 나({ $side }): { $throw } 나옴, 둔 수는 { $play }.
mistake-theirs = { $name }({ $side }): { $throw } 나옴, 둔 수는 { $play }.
mistake-task = 더 좋은 수를 찾아보세요.
mistake-solved = 정답이에요! { $play } 쪽이 더 좋아요.
mistake-improved = { $play } 쪽이 더 좋지만 최선은 아니에요.
mistake-missed = 아쉬워요. { $play }도 더 좋은 수는 아니에요.
mistake-best = 최선의 수: { $play }
mistake-cost = 실전에서는 { $play } 때문에 승리 확률이 { $cost }p 떨어졌어요.

## Replays and lists of games

replay-heading = { $game }번 게임 · { $page }/{ $pages }
replay-chance = { $name }의 승리 확률: { $chance }%
replay-mistake = 이 실수로 승리 확률이 { $cost }p 떨어졌어요. 최선의 수: { $play }
replay-chances = 각 수를 뒀을 때 { $name }의 승리 확률:
replay-played = 실제로 둔 수
replay-goes-on = 게임은 아직 진행 중이에요.
replay-record = { $game }번 게임의 기보예요.
replay-no-log = { $game }번 게임은 저장된 수가 없어요.
games-heading = { $name } 님의 게임
games-none = 여기에는 아직 게임이 없어요.
games-key = 게임을 보려면 { $replay } 또는 { $review } 명령어에 게임 번호를 넣으세요.
games-against = 상대: { $other }
games-between = { $challenger } 대 { $opponent }
progress-challenge = 수락 대기
progress-under-way = 진행 중
progress-to-play = 본인 차례
progress-waiting = 상대 차례
progress-void = 무효
progress-won = 이긴 게임
progress-won-by-resignation = 상대 기권으로 승리
progress-won-on-time = 상대 시간 초과로 승리
progress-lost = 진 게임
progress-resigned = 본인 기권으로 패배
progress-lost-on-time = 본인 시간 초과로 패배

## Leaderboards and statistics

leaderboard-rating = 레이팅 랭킹
leaderboard-skill = 실력 랭킹
leaderboard-wins = 승수 랭킹
leaderboard-points = 점수 랭킹
leaderboard-puzzles = 퍼즐 연속 기록 랭킹
leaderboard-puzzles-empty = 여기서는 아직 퍼즐을 맞힌 사람이 없어요. 가장 먼저 맞혀 보세요!
leaderboard-key-puzzles = 연속 일수, 최고 기록
leaderboard-skill-empty = 아직 아무도 없어요. 사람이나 컴퓨터를 상대로 이 규칙의 게임을 한 판 마치고 가장 먼저 이름을 올려 보세요.
leaderboard-key-skill = 최선의 수를 찾은 비율, 중요한 선택 횟수
leaderboard-skill-placing = 아직 순위 없음 (중요한 선택 { $choices }번 미만)
leaderboard-own-skill-placing = { $name } 님, 순위가 나오려면 중요한 선택이 { $choices }번 필요한데 최근 게임에서는 { $made }번이에요.
latest-games = 각자의 최근 { $games }판
season = 시즌 { $season }
leaderboard-empty = 아직 아무도 없어요. 레이팅전을 한 판 마치고 가장 먼저 이름을 올려 보세요.
leaderboard-key-rated = 레이팅, 승-패, 점수
leaderboard-key = 승-패, 점수
leaderboard-placing = 아직 순위 없음 (레이팅전 { $games }판 미만)
leaderboard-row = { $name }: { $wins }승 { $losses }패, { $points }점
leaderboard-own = { $name } 님은 { $players }명 중 { $rank }위예요.
leaderboard-own-placing = { $name } 님은 레이팅전을 { $games }판 더 하면 순위가 나와요.
leaderboard-absent = 이 랭킹에는 내 기록이 없어요.
stats-heading = { $name } 님의 통계
stats-none = 여기에는 아직 끝난 게임이 없어요.
stats-rating = 레이팅 { $rating }
stats-rank = 이번 시즌 { $rank }위
stats-placing = 아직 순위 없음
stats-record = { $kind }: { $wins }승 { $losses }패
stats-unrated = { $rules } 친선전
stats-computer = { $level } 상대
stats-hinted = { $level } 상대 (힌트 사용)
stats-rungs = { $rules }: { $rungs }
stats-skill = 최근 { $games }판의 선택 중 { $share }%에서 최선의 수를 찾았어요.
stats-improving = 이전 게임들의 { $before }%보다 올랐어요.
stats-worsening = 이전 게임들의 { $before }%보다 떨어졌어요.
stats-steady = 이전 게임들과 같아요.
stats-winning = 현재 { $count }연승 · 최고 { $best }연승
stats-losing = 현재 { $count }연패 · 최고 { $best }연승
stats-against-you = 나를 상대로: { $wins }승 { $losses }패
stats-titles = 대회: 우승 { $titles }회, 3위 이내 { $podiums }회
throws-heading = { $rules } 던지기 통계
throws-row = { $count }: { $times }회 (정상 범위 { $low }-{ $high })
throws-key = 공정하게 던져도 수치 20개 중 1개쯤은 정상 범위를 벗어나요.

## Tournaments

tournament-untitled = 세네트 대회
tournament-swiss = 모두가 매 라운드 점수가 비슷한 상대와 겨뤄요.
tournament-swiss-rounds = 모두가 { $rounds }라운드 동안 점수가 비슷한 상대와 겨뤄요.
tournament-knockout = 한 번 지면 탈락이에요.
tournament-arena = { $minutes }분 동안 최대한 많이 이기세요. 언제든 참가하거나 쉴 수 있어요.
tournament-round-robin = 모두가 서로 한 번씩 겨뤄요. 한 라운드씩 진행해요.
tournament-league = 모두가 서로 한 번씩 겨뤄요. 모든 게임이 동시에 시작돼요.
tournament-nobody-yet = 아직 참가자가 없어요.
tournament-entrants = 참가자 { $count }명: { $names }
tournament-starts = { $time }에 시작해요 ({ $when }).
tournament-starts-by-itself = 인원은 { $fewest }-{ $most }명이에요. { $name } 님이나 관리자가 더 일찍 시작할 수도 있어요.
tournament-how-it-starts = { $fewest }-{ $most }명이 모이면 { $name } 님이나 관리자가 시작해요. 시작하지 않으면 { $when } 만료돼요.
tournament-round = { $round }/{ $rounds } 라운드
tournament-next-round = 다음은 { $when } 시작
tournament-bell = 아레나는 { $when } 끝나요.
tournament-will-close = 마지막 { $minutes }분 동안은 새 게임이 시작되지 않아요.
tournament-closing = 마지막 { $minutes }분에 접어들어 새 게임은 시작되지 않아요.
tournament-short-handed = { $count ->
    [0] 아직 아무도 없어요. 두 명이 참가하면 바로 게임이 시작돼요.
   *[other] 상대를 기다리는 사람이 있어요. 참가하면 바로 겨룰 수 있어요.
  }
tournament-thread-round = { $round }라운드
tournament-games-left = { $count }판 남음
tournament-pairing = { $name } 대 { $other }
tournament-game = { $game }번 게임
tournament-beat = { $winner } 승, { $loser } 패
tournament-forfeited = { $winner } 승, { $loser } 몰수패
tournament-no-show = { $winner } 승, { $loser } 불참
tournament-both-absent = { $name }, { $other } 모두 불참
tournament-key-swiss = 점수, 상대들의 점수 합계
tournament-key-knockout = 이긴 라운드 수
tournament-key-points = 점수
tournament-key-cross = 각 줄은 그 플레이어가 A, B, C 등과 겨룬 결과예요. 1은 승리, 0은 패배, 점 표시는 아직 하지 않은 게임이에요. 맨 끝은 점수예요.
tournament-note-bye = 부전승
tournament-note-left = 떠남
tournament-note-absent = 불참
tournament-note-out = 탈락
tournament-note-paused = 쉬는 중
tournament-row = { $name }: { $points }점
tournament-own-place = 내 순위는 { $players }명 중 { $place }위, 점수는 { $points }점이에요.
tournament-own-game = 내 상대: { $other }
tournament-own-bye = 이번 라운드는 부전승으로 1점을 얻어요.
tournament-own-waiting = 이번 라운드의 다른 게임이 끝나기를 기다리는 중이에요.
tournament-own-done = 내 게임을 모두 마쳤어요.
tournament-own-absent = 다시 참가할 때까지 게임이 배정되지 않아요.
tournament-own-free = 상대가 생기는 대로 게임이 배정돼요.
tournament-own-out = 이 대회에서 탈락했어요.
tournament-own-left = 대회를 떠났어요.
tournament-own-removed = 이 대회에서 제외됐어요.
tournament-finished = 최종 순위표
tournament-cancelled = 대회가 취소됐어요.
tournament-lapsed = 기한 안에 아무도 시작하지 않아서 대회가 만료됐어요.
tournament-too-few = 참가자가 { $fewest }명이 되지 않아 대회가 열리지 못했어요.
tournament-skipped = 시작할 시각에 제가 오프라인이어서 대회가 열리지 못했어요.
tournament-cut-short = 주최 측이 대회를 일찍 끝냈어요.
tournament-out-of-pairs = 총 { $rounds }라운드 중 { $round }라운드까지 하고 끝났어요. 빠진 참가자가 있어서, 같은 상대를 다시 만나지 않고는 대진을 짤 수 없었어요.
tournament-warning = { $title }: { $when } 시작해요.
tournament-call-back = 지난번에 함께한 분은 또 겨루려면 참가해 주세요.
tournament-moved = { $title }: { $time }에 시작하는 것으로 바뀌었어요. 대회를 떠나지 않으면 참가는 유지돼요.
tournament-byes = { $names } 님, 이번 라운드는 상대가 없어 부전승으로 1점을 얻어요.
tournament-resting = { $name } 님, 이번 라운드에는 게임이 없어요.
tournament-removal = { $name } 님, 주최 측에 의해 { $title }에서 제외됐어요.
tournament-call = { $name } 님, { $other } 님, 대회 게임이 준비됐어요.
tournament-first-move = { $minutes }분 안에 첫 수를 두지 않는 쪽은 몰수패예요.
tournament-first-move-in-time = 제한 시간 안에 첫 수를 두지 않는 쪽은 몰수패예요.
tournament-reserve = 한 수의 제한 시간이 끝나면 예비 시간 { $reserve }에서 차감되기 시작해요. 예비 시간까지 다 썼을 때만 패배해요.
tournament-say-here = 내 차례가 아니면 "{ $button }" 항목을 선택하세요. 그러면 상대가 오지 않았을 때 승리로 처리돼요.
tournament-here = 준비 완료를 확인했어요. 상대가 시간 안에 첫 수를 두지 않으면 승리로 처리돼요.
tournament-here-move = 지금 둘 차례예요. 시간 안에 첫 수를 두지 않으면 몰수패예요.
tournament-champion = { $name } 님이 우승했어요!
tournament-champions = { $count }명이 공동 우승했어요!
tournament-no-champion = 대회가 우승자 없이 끝났어요.
tie-break-opponents = 동점일 때는 만난 상대들의 점수 합계가 높은 쪽이 앞서요.
tie-break-losses = 다른 조건이 같을 때는 패배가 적은 쪽이 앞서요.
tie-break-games = 동점자의 순위는 맞대결 결과로 정했어요.
tournament-next = 다음 대회는 { $time }에 시작해요.
tournament-series-stopped = 이런 일이 두 번 연속 생겨서 이 대회는 더 이상 반복되지 않아요.
tournament-series-ends = 이 대회는 더 이상 반복되지 않아요.
tournament-created = 대회 참가자 모집을 시작했어요. 직접 겨루고 싶다면 함께 참가하고, 모두 모이면 대회를 시작하세요.
tournament-scheduled = 대회 참가자 모집을 시작했어요. 대회는 { $time }에 자동으로 시작돼요. 직접 겨루고 싶다면 함께 참가하세요.
tournament-joined = 참가했어요. 게임이 배정될 때마다 멘션할게요.
tournament-joined-for = 참가했어요. 대회는 { $time }에 시작하고, 게임이 배정될 때마다 멘션할게요.
tournament-joined-again = 다음 라운드부터 참가해요.
tournament-joined-arena = 참가했어요. 상대가 생기는 대로 게임이 배정돼요.
tournament-pings-anyway = 멘션이 꺼져 있지만, 이 대회 진행에 필요할 때는 멘션할게요.
tournament-paused = 이제 쉬는 중이에요. 하던 게임이 있다면 마저 끝내세요. 다시 참가할 때까지 새 게임은 배정되지 않아요.
tournament-started = 대회가 시작됐어요. 이제부터는 자동으로 진행돼요.
tournament-edited = 대회를 변경했어요. 참가자는 모두 그대로예요.
tournament-series-follows = 이후에 반복되는 대회의 일정도 함께 옮겨져요.
tournament-confirm-leaving = 대회를 떠날까요? 이 대회에서 하던 게임은 몰수패가 되고, 다시 참가할 수 없어요. 지금까지의 결과는 남아요.
tournament-confirm-striking = 리그를 떠날까요? 이 리그에서 하던 게임은 몰수패가 되고, 다시 참가할 수 없어요. 마친 게임이 절반이 되지 않아서 내 결과는 순위표에서 모두 지워져요.
tournament-confirm-cancelling = 대회를 취소할까요? 우승자는 나오지 않아요. 양쪽 모두 수를 둔 게임은 계속되고, 나머지는 무효가 돼요.
tournament-confirm-finishing = 현재 순위표로 입상자를 정하고 대회를 지금 끝낼까요? 끝나지 않은 게임은 대회 성적에 들어가지 않아요. 그중 양쪽 모두 수를 둔 게임은 계속되고, 나머지는 무효가 돼요.
tournament-removed = { $name } 님을 이 대회에서 제외했어요. 다른 대회에는 계속 참가할 수 있어요.
tournament-awarded = { $game }번 게임은 { $name } 님의 승리예요. 대회 성적에는 들어가고, 레이팅에는 반영되지 않아요.
tournaments-heading = 대회
tournaments-none = 아직 대회가 없어요. { $command } 명령어로 만들어 보세요.
stage-open = 참가자 모집 중
stage-playing = 진행 중
stage-finished = 종료
stage-won = { $name } 우승
stage-shared = { $count }명 공동 우승
stage-cancelled = 취소됨
stage-not-held = 열리지 못함

## Settings

settings-heading = 내 설정
settings-saved = 설정을 저장했어요
settings-auto-throw-on = 자동으로 던져요.
settings-auto-throw-off = 직접 던져요.
auto-throw-switched-on = 이제 모든 게임에서 자동으로 던져 드릴게요.
auto-throw-switched-off = 이제 모든 게임에서 직접 던지세요.
settings-style-tiles = 말판을 타일로 보여 드려요.
settings-style-unicode = 말판을 기본 이모지로 보여 드려요.
settings-style-text = 말판을 스크린 리더용 텍스트로 알려 드려요.
settings-pings-on = 도전, 내 차례, 결과를 멘션으로 받아요.
settings-pings-off = 참가한 대회에서만 멘션을 받아요.
settings-challenges-on = 다른 사람이 나를 지목해 도전할 수 있어요.
settings-challenges-off = 아무도 나를 지목해 도전할 수 없어요.
settings-call-backs-off = 반복되는 대회는 참가한 회차에서만 멘션을 받아요.
settings-language-chosen = 한국어로 안내해 드려요.
settings-language-automatic = Discord에 설정한 언어를 제가 알면 그 언어로 안내해 드려요.
settings-language-system = 컴퓨터에 설정한 언어를 제가 알면 그 언어로 안내해 드려요.
settings-calls-on = 이 채널의 게임 호출을 받아요.
settings-calls-elsewhere = 다른 채널 { $count }곳의 게임 호출을 받아요.
settings-reminders-on = 매일 퍼즐 알림을 받아요.
settings-reminders-off = 퍼즐 알림을 받지 않아요.
forget-confirm = 진행 중인 게임에서 모두 기권하고, 도전을 철회하고 대회를 떠나며, 모든 서버에서 내 ID, 이름, 설정, 레이팅, 통계를 삭제해요. 상대의 전적과 이미 올라온 메시지는 남아요. 관리자가 내린 참가 금지나 랭킹 숨김, 같은 상대에게 다시 도전하기까지의 대기 시간은 이름 없이 한동안 유지돼요. 삭제하면 되돌릴 수 없어요.
forgotten = 삭제했어요. 이제 저는 누구신지 몰라요. 언제든 새로 시작하셔도 좋아요.
language-choose = 어떤 언어로 안내해 드릴까요?
cancelled = 아무것도 바뀌지 않았어요.

## Admins

admin-defaults = 도전할 때 따로 정하지 않으면 여기서는 { $rules } 규칙으로 게임해요. 제한 시간: { $time }.
admin-defaults-either = 도전할 때 따로 정하지 않으면 여기서는 { $usual } 또는 { $quick } 중 상대가 고른 규칙으로 게임해요. 제한 시간: { $time }.
admin-language = 이 서버의 공개 메시지 언어: { $language }.
admin-language-automatic = 게임 메시지는 두 플레이어의 언어가 같으면 그 언어로, 다르면 서버 언어로 표시돼요.
admin-zone = 여기서 입력한 시각은 { $zone } 시간대로 읽어요.
admin-no-zone = 이 서버에는 아직 시간대가 설정되지 않았어요.
admin-unset = 기본값을 해제하려면 해당 옵션에서 "{ $automatic }" 항목을 고르세요. 시간대는 { $none } 옵션을 넣으세요.
admin-voided = { $game }번 게임은 무효예요. 누구의 전적에도 들어가지 않아요.
admin-confirm-void = { $game }번 게임({ $winner } 승, { $loser } 패)의 결과를 무효로 할까요? 승리, 점수, 레이팅 변동이 모두 없던 일이 돼요. 되돌릴 수 없어요.
admin-void-replayed = 대회에서는 두 사람이 다시 겨뤄요.
admin-void-forfeited = 둘 중 한 명은 대회에서 빠졌으므로, 대회에서는 그 사람의 몰수패로 처리돼요.
admin-void-struck = 대회 성적에서도 빠져요.
admin-void-stands = 해당 라운드가 이미 끝나서 대회 성적에는 결과가 그대로 남아요.
admin-banned = { $name } 님의 이 서버 도전 및 대회 참가를 금지했어요. { $undo } 입력으로 되돌릴 수 있어요.
admin-unbanned = { $name } 님은 이 서버의 도전과 대회에 참가할 수 있어요.
admin-hidden = { $name } 님을 이 서버의 랭킹에서 숨겼어요. 게임은 계속할 수 있어요. { $undo } 입력으로 되돌릴 수 있어요.
admin-shown = { $name } 님이 이 서버의 랭킹에 표시돼요.
admin-confirm-season = { $season }번째 시즌을 시작할까요? 모든 레이팅이 초기화되고, 진행 중인 게임은 새 시즌에 들어가요. 지난 랭킹은 { $command } 명령어로 볼 수 있어요. 되돌릴 수 없어요.
admin-season-started = { $season }번째 시즌이 시작됐어요.
season-over = { $ended }번째 시즌이 끝나고 { $season }번째 시즌이 시작됐어요.
season-podium-row = { $name }: 레이팅 { $rating }, { $wins }승 { $losses }패
season-no-medals = 메달을 받으려면 레이팅전 { $games }판이 필요해서 아무도 받지 못했어요.

## Refusals

apology = 죄송해요, 제 쪽에서 문제가 생겼어요. 게임은 무사하니 잠시 후 다시 시도해 주세요.
trouble-busy = 지금 요청이 너무 많아서 게임을 진행하지 못했어요. 잠시 후 다시 시도해 주세요.
trouble-not-shown = Discord가 제 응답을 표시하지 못했어요. { $command } 명령어로 게임 상황을 확인하세요.
trouble-stopping = 처리를 마치기 전에 재시작해야 했어요. 1분 뒤에 다시 시도해 주세요.
refused-self = 자신에게는 도전할 수 없어요. 다른 사람을 지목하거나 { $command } 명령어를 써 보세요.
refused-bot = 다른 봇은 세네트를 하지 않아요. 저와 겨루려면 { $command } 명령어를 쓰세요.
refused-rated-computer = 저와 하는 게임은 친선전이에요. { $rated } 옵션을 빼 주세요.
refused-private-thread = 비공개 게임에는 스레드를 열 수 없어요. { $private } 또는 { $thread } 옵션을 빼 주세요.
refused-unseen-here = 다른 사람은 이 대화를 볼 수 없어서 수락할 수 없어요. 서버나 상대와의 다이렉트 메시지에서 도전하거나, { $command } 명령어로 저와 겨뤄 보세요.
refused-forced-private = 여기서는 제 응답이 다른 사람에게 보이지 않아서 아무도 수락할 수 없어요. 상대와의 다이렉트 메시지나 저를 추가한 서버에서 도전하세요. { $command } 명령어는 여기서도 쓸 수 있어요.
refused-unseen-by = { $name } 님은 이 채널을 볼 수 없어요. 함께 볼 수 있는 채널이나 그분과의 다이렉트 메시지에서 도전하세요.
refused-closed = { $name } 님은 도전을 받지 않고 있어요. 그분이 먼저 도전하거나 공개 도전을 수락할 수는 있어요.
refused-already-challenged = 이미 { $name } 님에게 도전했어요. 응답을 기다리거나 { $command } 명령어로 철회하세요.
refused-paused = { $name } 님에게 보낸 지난 도전이 수락되지 않았어요. { $when } 다시 도전할 수 있어요.
refused-too-many-challenges = 응답을 기다리는 도전이 한도인 { $limit }개예요. 먼저 하나를 철회하세요. { $command } 명령어로 목록을 볼 수 있어요.
refused-too-many-games = { $name } 님은 끝나지 않은 게임이 한도인 { $limit }개예요. 먼저 하나가 끝나야 해요.
refused-already-playing = 두 분은 이미 이 채널에서 { $game }번 게임을 하고 있어요. { $command } 명령어로 볼 수 있어요.
refused-own-challenge = 직접 보낸 도전이라 다른 사람이 수락해야 해요. 철회하려면 거절하세요.
refused-not-your-challenge = 다른 사람에게 보낸 도전이에요. { $command } 명령어로 직접 도전해 보세요.
refused-nothing-to-decline = 누구나 수락할 수 있는 공개 도전이라 거절하지 않아도 돼요.
refused-not-open = 이미 마감된 도전이에요.
refused-rematch-elsewhere = 다른 곳에서 한 게임이에요. 재대결은 거기서 신청하세요.
refused-accept-first = 도전을 수락하면 게임이 시작돼요.
refused-no-calls-here = 호출은 서버의 채널과 공개 스레드에서만 해요.
refused-game-shared = 이 게임은 이미 공유했어요.
refused-cannot-write = Discord에서 다이렉트 메시지가 막혀 있어 알림을 보낼 수 없어요. 저를 추가한 서버의 다이렉트 메시지를 허용한 뒤 다시 시도해 주세요.
refused-no-game-waits = 지금은 내 차례인 게임이 없어요.
refused-opponent-gone = 그 플레이어는 세네트를 떠났어요. { $command } 명령어로 다른 상대를 찾아보세요.
refused-banned = 관리자가 { $name } 님의 이 서버 도전 및 대회 참가를 금지했어요.
refused-no-game = 여기서 진행 중인 내 게임이 없어요. { $challenge } 또는 { $computer } 명령어로 시작하세요.
refused-game-elsewhere = 이 채널에서 진행 중인 내 게임이 없어요. 게임을 여기로 가져오려면 { $command } 명령어에 번호를 넣으세요:
refused-which-game = 어느 게임인가요? { $option } 옵션에 번호를 넣으세요:
refused-no-such-game = 여기에는 { $game }번 게임이 없어요. 다른 사람의 게임은 그 게임을 하는 채널에서만 볼 수 있어요.
refused-no-finished-game = 끝낸 게임이 아직 없어요.
refused-unreadable = 죄송해요, { $game }번 게임을 읽을 수 없어서 따로 치워 뒀어요. 다른 게임에는 지장이 없으니 새로 시작할 수 있어요.
refused-not-your-game = 다른 두 사람의 게임이에요. { $command } 명령어로 내 게임을 시작해 보세요.
refused-other-conversation = { $game }번 게임은 다른 대화에서 진행 중이니 거기서 이어 하세요. 여기서 기권하려면 { $command } 명령어를 쓰세요.
refused-changed = 그사이 게임이 진행돼서 아무것도 처리하지 않았어요. { $command } 명령어로 현재 상황을 확인하세요.
refused-not-accepted = { $game }번 게임은 아직 수락되지 않은 도전이에요.
refused-not-finished = { $game }번 게임은 아직 끝나지 않았어요.
refused-never-played = { $game }번 게임은 수락되지 않고 끝난 도전이에요.
refused-over = { $game }번 게임은 끝났어요. { $command } 명령어로 새로 시작하세요.
refused-already-void = { $game }번 게임은 이미 무효예요.
refused-not-your-turn = 내 차례가 아니에요. 지금은 { $other }의 차례예요.
refused-throw-first = 먼저 { $command } 명령어로 던져야 해요.
refused-already-thrown = 이미 던졌어요.
refused-unreadable-step = 어떤 수인지 알아볼 수 없어요. 1부터 30까지의 칸 번호를 하나 넣거나, 12-15처럼 두 개 넣으세요.
refused-no-such-step = 가능한 수 중에 그런 수는 없어요.
refused-ambiguous = 해당하는 수가 둘 이상이에요.
refused-hint = 힌트는 컴퓨터를 상대할 때만 쓸 수 있어요. 이 게임이 끝나면 { $command } 명령어로 최선의 수를 볼 수 있어요.
refused-too-long = 이 게임은 너무 길어서 분석할 수 없어요. 한도는 { $limit }수예요. { $command } 명령어로는 전부 볼 수 있어요.
refused-still-busy = 앞서 보낸 요청을 아직 처리하고 있어요. 응답이 오면 다시 시도해 주세요.
refused-busy = 지금 요청이 너무 많아요. 잠시 후 다시 시도해 주세요.
refused-puzzle-tried = 그 퍼즐은 한 번뿐인 기회를 이미 썼어요. { $command } 명령어로 다음 내용을 확인하세요.
refused-puzzle-expired = 그날의 퍼즐은 마감됐어요. { $command } 명령어로 오늘의 퍼즐을 볼 수 있어요.
refused-already-shared = 그날의 결과는 이미 여기에 공유했거나, 너무 많은 채널에 공유했어요.
refused-streaks-filtered = 퍼즐 연속 기록은 시즌이나 규칙과 상관없어요. { $period }, { $rules }, { $season } 옵션을 빼 주세요.
refused-skill-period = 실력은 각 플레이어의 최근 게임으로 매겨요. { $period }, { $season } 옵션을 빼 주세요.
refused-server-only = 서버에서만 쓸 수 있고, 다이렉트 메시지에서는 쓸 수 없어요.
refused-rating-per-season = 레이팅은 시즌 전체와 모든 규칙을 합쳐서 매겨요. 월별이나 규칙별로 보려면 { $wins } 또는 { $points } 중에서 고르세요.
refused-month-with-season = 랭킹은 월별이나 시즌별 중 하나로만 볼 수 있어요. { $period } 또는 { $season } 옵션을 빼 주세요.
refused-no-such-season = 이 서버는 지금 { $season }번째 시즌이에요. 1부터 { $season }까지 중에서 고르세요.
refused-needs-manage-server = 서버 관리하기 권한이 필요해요.
refused-season-changed = 그사이 시즌이 바뀌어서 아무것도 처리하지 않았어요.
refused-daily-cannot-post = 이 채널에는 글을 올릴 수 없어요. 다른 채널을 쓰거나, 저에게 이 채널의 채널 보기와 메시지 보내기 권한을 주세요.
refused-time-unreadable = 그 시각은 알아볼 수 없어요. { $soon }, { $weekday } 또는 { $date }처럼 입력해 보세요.
refused-time-ambiguous = 그 날짜는 두 가지로 읽힐 수 있어요. { $date }처럼 연도를 먼저 쓰세요.
refused-time-two-ways = { $one } 또는 { $other } 두 가지로 읽힐 수 있어요. 원하는 쪽을 넣으세요.
refused-time-range = { $weekday }처럼 시작 시각만 넣으세요.
refused-time-no-such-date = 존재하지 않는 날짜예요.
refused-time-skipped = 그날 밤에는 시계를 앞당기기 때문에 그 시각이 존재하지 않아요.
refused-time-abbreviation = 그 약어가 그 날짜에 어느 시간대를 뜻하는지 모르겠어요. 약어를 빼고 { $option } 같은 옵션을 쓰세요.
refused-time-no-hour = { $weekday }처럼 몇 시인지도 함께 넣으세요.
refused-time-no-zone = 어느 시간대인지 모르겠어요. { $option } 옵션을 넣거나, 관리자에게 { $command } 명령어로 설정해 달라고 하세요.
refused-time-unknown-zone = 제가 모르는 시간대예요. { $example }처럼 추천 목록에 나오는 것을 고르세요.
refused-time-past = 이미 지난 시각이에요.
refused-time-far = 지금부터 { $days }일 넘게 남은 시각이에요.
refused-tournament-needs-server = 대회는 저를 추가한 Discord 서버에서만 열 수 있어요.
refused-tournament-cannot-post = 이 채널에는 글을 올릴 수 없어서 라운드를 안내할 수 없어요. 다른 채널을 쓰거나, 저에게 채널 보기와 메시지 보내기 권한을 주도록 관리자에게 요청하세요.
refused-tournament-not-in-thread = 이 비공개 스레드에는 글을 올릴 수 없어서 라운드를 안내할 수 없어요. 여기서 저를 멘션해 추가한 뒤 다시 시도해 주세요.
refused-tournament-one-here = 이 채널에는 이미 대회가 있어요. { $command } 명령어로 볼 수 있고, 다른 채널에서는 따로 열 수 있어요.
refused-tournament-name = 대회 이름은 { $limit }자까지 쓸 수 있어요.
refused-tournament-rounds = 라운드 수는 스위스 방식에서만 정할 수 있어요. { $option } 옵션을 빼 주세요.
refused-tournament-minutes = 몇 분 동안 열지는 아레나에서만 정할 수 있어요. { $option } 옵션을 빼 주세요.
refused-tournament-slow-arena = 아레나는 게임이 제때 끝나도록 제한 시간이 분 단위여야 해요.
refused-tournament-repeat = 반복되는 대회에는 첫 시작 시각이 필요해요. { $option } 옵션도 넣으세요.
refused-tournament-waiting = 이 서버에는 시작을 기다리는 대회가 한도인 { $limit }개 있어요.
refused-tournament-own-waiting = 시작을 기다리는 내 대회가 { $limit }개예요. 관리자가 아니면 이것이 한도예요.
refused-tournament-no-edit = 무엇을 바꿀지 알려 주세요. { $starts }, { $name } 옵션 중 하나나 둘 다 넣으세요.
refused-tournament-which = 해당하는 대회가 여러 개예요. { $option } 옵션으로 하나를 고르세요.
refused-tournament-none = 여기서는 대회를 찾지 못했어요. { $command } 명령어로 만들어 보세요.
refused-tournament-no-game-left = 대회의 마지막 게임들이 이미 시작돼서 배정할 게임이 없어요.
refused-tournament-not-started = 아직 시작하지 않은 대회라 순위표가 없어요. 대신 취소할 수는 있어요.
refused-tournament-no-entrant = 그 플레이어는 이 대회의 참가자가 아니에요.
refused-tournament-not-awaited = 이 서버에는 그 게임의 결과를 기다리는 대회가 없어요.
refused-tournament-not-in-game = 승자는 그 게임의 두 플레이어 중 한 명이어야 해요.
refused-tournament-own-game = 그러면 내 게임의 승패를 직접 정하게 돼요. 관리자에게 요청하세요.
refused-tournament-full = 이 대회는 정원 { $limit }명이 다 찼어요.
refused-tournament-entered = 이미 이 대회에 참가하고 있어요.
refused-tournament-not-entered = 이 대회에 참가하고 있지 않아요.
refused-tournament-left = 이 대회를 떠났기 때문에 다시 참가할 수 없어요.
refused-tournament-out = 더 이상 이 대회의 참가자가 아니며, 다시 참가할 수 없어요.
refused-tournament-not-organiser = 대회를 만든 사람이나 관리자만 할 수 있어요.
refused-tournament-too-few = 대회에는 최소 { $fewest }명이 필요해요. 더 참가할 때까지 기다려 주세요.
refused-tournament-started = 이미 시작된 대회예요. { $command } 명령어로 현재 상황을 볼 수 있어요.
refused-tournament-over = 이미 끝난 대회예요. { $command } 명령어로 새로 만들어 보세요.
refused-outdated-button = 죄송해요, 그 버튼은 이제 작동하지 않아요. { $command } 명령어에서 모든 기능을 찾을 수 있어요.
refused-unknown-command = 제가 모르는 명령어예요. { $command } 명령어로 목록을 볼 수 있어요.
refused-bad-option = { $option } 옵션이 빠졌거나 값이 올바르지 않아요.

## Why a move is not allowed

illegal-none-at-home = 집에 내 말이 없어요.
illegal-no-piece = { $square }번 칸에는 옮길 내 말이 없어요.
illegal-split-count = 말은 정확히 { $short }칸, { $long }칸, 또는 둘을 합친 { $total }칸을 옮겨야 해요.
illegal-count = 정확히 { $count }칸을 옮겨야 해요.
illegal-forward-first = 전진할 수 있는 내 말이 하나도 없을 때만 후진할 수 있어요.
illegal-never-backward = 이 규칙에서는 후진할 수 없어요.
illegal-already-moved = 그 말은 이번에 나온 값으로 이미 옮겼어요.
illegal-whole-throw = 나온 값을 다 써야 하는데, 그 수를 두면 다 쓸 수 없어요.
illegal-larger-count = 나온 값 중 한쪽만 쓸 수 있으니 큰 쪽을 써야 해요.

## What is in a piece's way

bar-must-stop = 말은 정확히 { $square }번 칸에 멈춰야 해요.
bar-exact-count = { $square }번 칸에서는 값이 정확히 { $count }일 때만 골인해요.
bar-first-row = 맨 윗줄에 같은 색 말이 남아 있으면 골인할 수 없어요.
bar-below-start = 1번 칸을 지나 후진할 수는 없어요.
bar-own-piece = { $square }번 칸에 같은 색 말이 있어요.
bar-safe-square = { $square }번 칸의 말은 안전 칸에 있어요.
bar-pair = { $first }-{ $last }번 칸의 짝을 공격할 수는 없어요.
bar-block = { $first }-{ $last }번 칸의 벽이 막고 있어요.

## Commands and their options

about-senet = 고대 이집트의 경주 게임 세네트를 즐겨요
about-senet-admin = 이 서버의 세네트를 관리해요
menu-challenge = 세네트로 도전하기
about-help = 처음이라면 여기서 시작하세요
about-learn = 직접 해 보며 3분 만에 세네트를 배워요
about-puzzle = 오늘의 퍼즐 세 개를 풀어요
about-lobby = 참가하거나 관전할 게임을 찾아요
about-challenge = 친구에게 도전하거나 공개 도전을 해요
about-computer = 컴퓨터를 상대해요
about-throw = 막대나 주사위를 던져요
about-move = 말을 옮겨요
about-board = 내 말판을 이 채널에 다시 올려요
about-resign = 기권하거나 도전을 철회해요
about-hint = 컴퓨터를 상대하는 게임에서 힌트를 받아요
about-review = 끝난 게임에서 더 좋은 수와 누가 운이 좋았는지를 분석해요
about-replay = 게임을 한 수씩 다시 봐요
about-leaderboard = 이 서버의 랭킹을 봐요
about-stats = 플레이어의 레이팅과 전적을 봐요
about-games = 플레이어의 게임 목록을 봐요
about-settings = 내 설정을 보거나 바꿔요
about-forget-me = 저장된 내 데이터를 모두 삭제해요
about-rules = 규칙을 읽어요
about-defaults = 이 서버의 기본 규칙, 제한 시간, 언어, 시간대를 보거나 정해요
about-daily = 매일 이 채널에 오늘의 퍼즐을 올려요
about-void = 게임을 무효로 해요. 끝난 게임도 가능해요
about-hide = 플레이어를 랭킹에서 숨기거나 다시 표시해요
about-season = 새 레이팅 시즌을 시작해요
about-ban = 플레이어의 이 서버 도전 및 대회 참가를 금지하거나 금지를 풀어요
about-tournament = 대회를 운영해요
about-tournament-create = 대회를 만들고 참가자를 모집해요
about-tournament-edit = 아직 시작하지 않은 대회의 시각이나 이름을 바꿔요
about-tournament-start = 대회를 지금 시작해요
about-tournament-standings = 순위표와 내 게임을 봐요
about-tournament-leave = 대회를 떠나요
about-tournament-cancel = 우승자 없이 대회를 취소해요
about-tournament-list = 이 서버의 대회 목록을 봐요
about-tournament-finish = 입상자를 정하고 대회를 지금 끝내요
about-tournament-remove = 참가 금지 없이 플레이어를 대회에서 제외해요
about-tournament-award = 게임의 승자를 정해요
option-opponent = 상대를 고르세요. 비워 두면 누구나 수락할 수 있어요
option-rules = 규칙을 고르세요
option-points = 여러 라운드로 겨루는 매치의 목표 점수를 정하세요
option-clock = 제한 시간을 고르세요
option-rated = 레이팅이 바뀌지 않는 친선전을 하려면 False를 고르세요
option-thread = 새 스레드에서 게임해요
option-private = 나만 볼 수 있게 게임해요
option-level = 컴퓨터의 실력을 고르세요. 비워 두면 내가 깰 다음 단계가 나와요
option-game = 게임이 여러 개라면 하나를 고르세요
option-game-required = 게임을 고르세요
option-game-latest = 게임을 고르세요. 비워 두면 내 최근 게임이에요
option-piece = 말이 있는 칸(예: 12)이나 두려는 수(예: 12-15)를 넣으세요
option-by = 랭킹 기준을 고르세요
option-period = 이번 시즌 전체 또는 이번 달만 집계해요
option-rules-counted = 이 규칙으로 한 게임만 집계해요
option-season = 지난 시즌의 번호를 넣으세요
option-whose = 플레이어를 고르세요. 비워 두면 내 기록이 나와요
option-player = 플레이어를 고르세요
option-auto-throw = 자동으로 던져요
option-style = 내 차례에 말판을 어떻게 표시할지 고르세요
option-pings = 도전, 내 차례, 결과를 멘션으로 받아요
option-challenges = 다른 사람이 나를 지목해 도전하도록 허용해요
option-language = 나만 보는 메시지의 언어를 고르세요
option-server-language = 모두가 보는 메시지의 언어를 고르세요
option-hidden = 플레이어를 다시 표시하려면 False를 고르세요
option-banned = 참가 금지를 풀려면 False를 고르세요
option-format = 대진 방식을 고르세요. 기본은 스위스 방식이에요
option-tournament-rules = 규칙을 고르세요. 기본은 서버의 규칙이고, 없으면 스피드예요
option-tournament-clock = 각 게임의 제한 시간을 고르세요. 기본은 각자 5분이에요
option-rounds = 스위스 방식 대회의 라운드 수를 정하세요
option-name = 대회 이름을 정하세요
option-starts = 시작 시각을 영어로 넣으세요. 예: Friday 19:30, in 2 hours
option-zone = 시간대를 넣으세요. 예: Asia/Seoul
option-repeat = 매일 또는 매주 반복해서 열어요
option-minutes = 아레나를 몇 분 동안 열지 정하세요. 기본은 40분이에요
option-tournament = 대회를 고르세요
option-winner = 승자를 고르세요
option-at = 09:00처럼 시각을 넣으세요. 비워 두면 지금 시각이에요
option-off = 게시를 멈추려면 True를 고르세요
choice-swiss = 스위스 방식
choice-knockout = 토너먼트
choice-arena = 아레나
choice-round-robin = 풀리그
choice-daily = 매일
choice-weekly = 매주
choice-rating = 레이팅
choice-skill = 실력
choice-wins = 승수
choice-points = 점수
choice-puzzles = 퍼즐 연속 기록
choice-season = 이번 시즌
choice-automatic = 자동
choice-month = 이번 달

## The terminal

terminal-welcome = 세네트: 말을 1번 칸부터 30번 칸까지 옮겨 판 밖으로 골인시키세요.
    레슨은 { $learn }, 도움말은 { $help }, 종료는 { $quit } 명령어를 입력하세요. [대괄호] 안의 단어도 입력할 수 있어요.
terminal-resuming = { $game }번 게임을 이어서 해요. 기권하려면 { $resign } 명령어를 입력하세요.
terminal-goodbye = 모두 { $file } 파일에 저장했어요. 같은 명령어로 끝나지 않은 게임을 이어서 할 수 있어요.
terminal-saved = { $file } 파일로 저장했어요
terminal-not-saved = { $file } 파일을 저장하지 못했어요: { $error }
terminal-throw = Enter 키로 던지기
terminal-move = 옮길 차례 (알파벳 또는 12-15 같은 칸 번호)
terminal-continue = Enter 키로 계속
terminal-next = 다음에 할 일
