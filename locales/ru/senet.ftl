### Russian, model-translated from the English catalogue.
###
### throw: бросок, бросать; a number that is thrown: выпало
### sticks: палочки
### pale side: светлая сторона
### piece: фишка
### square: клетка (say it where a bare "на 3" could mean "by 3")
### move: ход, ходить
### attack: атака, атаковать
### pair: пара
### block: блок
### swap: обмен, меняться местами
### capture: взятие, взять
### drown: тонуть
### bear off: выводить (с доски); the place "off" is выход
### home: старт (in backgammon дом is the finish, and here it names the houses)
### safe square: безопасная клетка
### game: партия
### challenge: вызов (by name: личный; for anyone: открытый)
### private game: приватная партия
### round: раунд (of a match), тур (of a tournament)
### match: матч
### rating: рейтинг
### void: аннулировать
### review: разбор
### replay: повтор
### puzzle: задача
### ping: упоминание
### tournament: турнир
### join: записаться
### leave: покинуть
### Swiss: швейцарка
### knockout: на выбывание
### round robin: круговой турнир
### forfeit: техническое поражение
### bye: пропуск тура
### Rebirth: Дом Возрождения
### Happiness: Дом Счастья
### the water: вода
### Three Truths: Дом Трёх Истин
### Re-Atoum: Дом Ра-Атума
### Horus: Дом Гора
### you: вы (usual in board games, and it has no gender)
### best move: лучший ход (finest move: самый яркий ход)
### choice that mattered: важное решение
### skill: точность
### star: звезда
### call for a game: звать (never вызов, which is a challenge; back to a tournament: приглашать)
### reminder: напоминание, напоминать
### direct message: личное сообщение
### league: лига
### reserve: резерв

## Shared words

language-name = Русский
side-dark = Тёмные
side-light = Светлые
former-player = (бывший игрок)
anyone = кто угодно
no-name = (без имени)
level-novice = Новичок
level-scribe = Писец
level-pharaoh = Фараон
clock-5m-3s = по 5 минут плюс 3 секунды за ход
clock-15m-5s = по 15 минут плюс 5 секунд за ход
clock-2m = 2 минуты на ход
clock-10m = 10 минут на ход
clock-1h = 1 час на ход
clock-1d = 1 день на ход
clock-3d = 3 дня на ход
duration-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[other] { $count } дней
  }
duration-hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
   *[other] { $count } часов
  }
duration-minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
   *[other] { $count } минут
  }
style-tiles = рисованные плитки
style-unicode = обычные эмодзи
style-text = текст, для чтения с экрана
house-15 = Дом Возрождения
house-26 = Дом Счастья
house-27 = вода
house-28 = Дом Трёх Истин
house-29 = Дом Ра-Атума
house-30 = Дом Гора
place-home = старт
place-off = выход
typed-home = старт, старта, дом, дома
typed-off = выход, вывод, вывести, вывести с доски, снять, снять с доски, выбросить, финиш, с доски, за доску
typed-to = на, в, до
typed-filler = с, со, из, от, клетка, клетки, клетку, поле, поля, фишка, фишку, фишкой, пешка, пешку, пешкой, ход
step-in-words = с { $from } на { $to }
step-from-home-in-words = со старта на { $to }
step-off-in-words = с { $from } на выход
steps-in-order = { $first }, затем { $second }
no-move = хода нет
month = { $month ->
    [1] январь
    [2] февраль
    [3] март
    [4] апрель
    [5] май
    [6] июнь
    [7] июль
    [8] август
    [9] сентябрь
    [10] октябрь
    [11] ноябрь
   *[12] декабрь
  } { $year }
date = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
  } { $year }
time-as-read = { $weekday ->
    [1] понедельник
    [2] вторник
    [3] среда
    [4] четверг
    [5] пятница
    [6] суббота
   *[7] воскресенье
  }, { $date }, { $time } ({ $zone })
percent = { $whole },{ $tenth }%
page-of = Страница { $page } из { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } мин)
rated = на рейтинг
unrated = без рейтинга
rated-within-limit = на рейтинг, до { $limit } в день с одним соперником
unrated-no-server = без рейтинга: он ведётся только на серверах, куда меня добавили
unrated-daily-limit = без рейтинга: сегодня вы уже сыграли друг с другом { $limit ->
    [one] { $limit } партию
    [few] { $limit } партии
   *[other] { $limit } партий
  } на рейтинг

## Buttons

button-accept = Принять
button-decline = Отклонить
button-throw = Бросить
button-auto-on = Авто: да
button-auto-off = Авто: нет
button-more = Ещё
button-hint = Подсказка
button-show-hint = Показать ход
button-bring-down = Перенести доску вниз
button-how-to-play = Как играть
button-resign = Сдаться
button-keep-playing = Играть дальше
button-go-back = Нет, назад
button-rematch = Реванш
button-review = Разбор
button-replay = Повтор
button-mistakes = Найти ходы лучше
button-finest = Самый яркий ход
button-show-answer = Показать ответ
button-previous-mistake = Предыдущая ошибка
button-next-mistake = Следующая ошибка
button-see-in-replay = Открыть в повторе
button-compare-moves = Сравнить
button-download = Скачать
button-previous = Назад
button-next = Далее
button-first = Начало
button-last = Конец
button-back-by = Назад на { $count }
button-forward-by = Вперёд на { $count }
button-learn = Обучение
button-learn-rules = Уроки: { $rules }
button-begin-lessons = Первый урок
button-play-computer = Игра с компьютером
button-play-friend = Игра с другом
button-play-me = Сыграть со мной
button-call-me = Звать меня играть
button-stop-calls = Не звать меня
button-stop-all-calls = Нигде не звать
button-remind-me = Напоминать мне
button-stop-reminders = Не напоминать
button-next-game = Следующая партия
button-lessons = Уроки
button-play-level = Сыграть: { $level }
button-play-rules = Сыграть: { $rules }
button-show-game = Показать партию { $game }
button-my-games = Мои партии
button-throw-for-me = Бросать за меня
button-challenge-anyone = Открытый вызов
button-rules = Правила
button-other-rules = Другие правила
button-commands = Команды
button-share = Поделиться
button-try-puzzles = Задачи дня
button-yesterdays-puzzles = Вчерашние задачи
button-practice = Решать старые задачи
button-play = Решать
button-throws = Броски
button-forget-me = Забыть меня
button-start-season = Начать сезон { $season }
button-join = Записаться
button-pause = Пауза
button-here = Я здесь
button-leave = Покинуть турнир
button-start = Начать
button-standings = Таблица
button-results = Партии
button-by-rating = Рейтинг
button-by-skill = Точность
button-by-wins = Победы
button-by-puzzles = Задачи
button-cancel-tournament = Отменить турнир
button-finish-tournament = Завершить сейчас
button-tournaments = Все турниры
button-void = Аннулировать
button-auto-throw-on = Включить автобросок
button-auto-throw-off = Выключить автобросок
button-pings-on = Включить упоминания
button-pings-off = Выключить упоминания
button-challenges-on = Разрешить вызовы
button-challenges-off = Запретить вызовы
button-call-backs-on = Снова приглашать
button-call-backs-off = Не приглашать
button-language = Язык
button-style-tiles = Вид: плитки
button-style-unicode = Вид: эмодзи
button-style-text = Вид: текст
button-step-drowns = { $step } тонет
button-step-then-drowns = { $step } · другая тонет

## A challenge

challenge-to-someone = { $opponent }, { $challenger } вызывает вас на партию в сенет.
challenge-to-anyone = { $challenger } хочет сыграть в сенет. Принять вызов может любой.
challenge-goal = Это гонка: проведите фишки по 30 клеткам и выведите их с доски.
challenge-either = Чтобы принять, выберите правила.
challenge-match = В матче побеждает тот, кто первым наберёт { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[other] { $points } очков
  }. Победитель раунда получает 1 или 3 очка за каждую фишку, оставшуюся у проигравшего. Время указано для одного раунда.
challenge-thread = в ветке
challenge-lapses = истекает { $when }
challenge-no-thread = Я не могу создать здесь ветку, так что партия останется в этом канале.
challenge-declined = { $challenger }, { $opponent } отклоняет ваш вызов.
challenge-withdrawn = { $challenger } отменяет вызов.
challenge-lapsed = { $challenger }, ваш вызов остался без ответа, и его срок истёк.
challenge-accepted = { $challenger }, { $opponent } принимает ваш вызов: партия { $game } началась.
challenge-waits = { $challenger } ждёт партии с вами: { $link }
friend-choose = С кем вы хотите сыграть? Я опубликую ваш вызов в этом канале.
friend-placeholder = Выберите друга
call = { $names }, зову вас: вы просили сообщать о здешних партиях.
calls-made = { $count ->
    [0] Ваш вызов открыт. Позвать мне сейчас некого.
    [one] Ваш вызов открыт, и я зову { $count } игрока.
   *[other] Ваш вызов открыт, и я зову { $count } игроков.
  }
calls-meanwhile = Пока ждёте, можно сыграть с компьютером.
calls-on = Я упомяну вас, когда в этом канале кто-то захочет сыграть, но не чаще раза в { $hours ->
    [one] { $hours } час
    [few] { $hours } часа
   *[other] { $hours } часов
  }. Каждый раз я зову до { $players } игроков, по очереди. Если вы не откликнетесь { $limit ->
    [few] { $limit } раза
   *[other] { $limit } раз
  } подряд, я перестану вас звать.
calls-barred = У вас выключены упоминания или вызовы, поэтому я не могу вас звать, пока вы не разрешите и то и другое в { $command }.
calls-off = Я не буду звать вас играть в этом канале.
calls-off-everywhere = Я не буду звать вас играть ни в одном канале.
thread-name = Сенет, партия { $game }
thread-playing = { $challenger } и { $opponent } играют партию { $game } в ветке { $thread }.
thread-won = { $winner } побеждает, { $loser } проигрывает: { $thread }.
thread-void = { $challenger } и { $opponent }: партия в ветке { $thread } аннулирована.

## The board

board-to-throw = { $name } бросает
board-to-throw-again = { $name }: ещё бросок
board-to-move = { $name } ходит
board-text-to-throw = { $name }, у вас { $side }. Ваш бросок.
board-text-to-move = { $name }, у вас { $side }. Ваш ход.
board-off = { $name } 🏁{ $off }
throw-sticks-in-words = На палочках выпало { $count }
throw-die-in-words = На кубике выпало { $count }
throw-split-in-words = На коротких палочках выпало { $short }, на длинных — { $long }
throw-left = остаток { $count }
throw-again = и ещё бросок
throw-backward = вперёд хода нет
throw-whole = часть броска терять нельзя
throw-made = { $name }: { $sticks }
board-by-hand = Конец близок: бросайте сами.
board-choices = Можно сыграть { $steps }.
board-match = Раунд { $round }, матч до { $points }: { $name } { $score }, { $other } { $against }
board-game = № { $game }
board-deadline = срок: { $when }
board-reserve = ваш резерв ({ $reserve }) включится { $when }
board-on-reserve = идёт ваш резерв, он истечёт { $when }
board-no-reserve = срок: { $when }, резерва больше нет
board-clock-ends = срок: { $when }
board-no-reminders = без напоминаний: мне нельзя сюда писать
board-last-warning = Последнее предупреждение: время истекает { $when }.
board-elsewhere = Эта партия идёт в другом месте: { $link }
board-comes-here = Эта партия идёт в { $link }. Если сыграете здесь, она перейдёт в этот канал.
position-side = { $owner }: { $squares }; выведено: { $off }.
position-owner = { $side }, { $name }
position-no-pieces = фишек нет
position-at-home = { $count } на старте
position-house = { $square } ({ $house })
which-step = Это может быть { $steps }. Какой ход выбрать?

## What a move would do, in a word or two

outlook-backward = назад
outlook-swap = обмен
outlook-capture = взятие
outlook-drown = тонет
outlook-again = ещё бросок
outlook-safe = безопасно
outlook-then = остаток { $count }
outlook-then-drowns = следующий ход — в воду
step-with-notes = { $step } ({ $notes })

## What happened

told-throw-off = { $name } выбрасывает 1 раньше соперника и начинает с хода { $step }.
told-coin = По жребию начинает { $name }.
told-begins = Начинает { $name }.
told-begins-with = Начинает { $name }. Первый ход — всегда { $step }.
told-play = { $name }, выпало { $throw }: { $play }
told-moves = { $name }: { $play }
told-moves-and-more = { $name }: { $play } и ещё { $count }
told-play-with-waste = { $name }, выпало { $throw }: { $play }; остаток { $left } сыграть нельзя
told-blank = { $name }, выпало 0: пропуск хода
told-pass = { $name }, выпало { $throw }: хода нет. { $obstacle }
told-stuck = { $name } не может ходить ни при каком броске. { $obstacle }
told-round-won = { $name } выводит последнюю фишку.
told-backward = вперёд хода нет
told-compelled = нужно сыграть весь бросок
told-swap = обмен
told-capture = взятие
told-again = ещё бросок
told-drowned = утонула
told-drown = утонула: возврат на { $square }
told-drown-home = утонула: возврат на старт
told-drown-taken = утонула; 15 занята, возврат на { $square }
more-title = Последние ходы партии { $game }

## The end

won = { $winner } побеждает, { $loser } проигрывает.
won-match = { $winner } побеждает в матче, { $loser } проигрывает.
won-with-hints = Чтобы перейти на следующий уровень, победите без подсказок.
skill-found = { $name }: лучших ходов — { $found } из { $choices }.
skill-found-before-hint = { $name }: до первой подсказки лучших ходов — { $found } из { $choices }.
skill-key = Учтены только важные решения.
skill-loser-better = { $name } проигрывает, но ходит точнее: лучших ходов — { $found } из { $choices }.
skill-stars = Звёзды за эту партию: { $stars }
stars-in-words = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[other] { $count } звёзд
  }
stars-key = У каждого уровня три звезды: одна за победу, одна за { $good }% найденных лучших ходов в партии и одна за { $better }%.
shared-won = { $name } обыгрывает компьютер в сенет ({ $rules }, уровень «{ $level }»).
shared-won-hinted = { $name } обыгрывает компьютер в сенет, с подсказками ({ $rules }, уровень «{ $level }»).
shared-lost = { $name } сражается с компьютером в сенет и проигрывает ({ $rules }, уровень «{ $level }»).
auto-throw-offer = Я могу бросать за вас, и вам останется только выбирать ходы.
won-by-resignation = { $loser } сдаётся.
won-on-time = { $loser } проигрывает по времени.
won-round = { $winner } выигрывает раунд { $round } и получает { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[other] { $points } очков
  }
won-unplayed = { $winner } получает техническую победу, поэтому партия не влияет на рейтинг.
won-by-no-show = { $loser }: первый ход не сделан.
won-by-award = Победителя выбрал организатор, поэтому партия не влияет на рейтинг.
won-by-removal = По решению организатора { $loser } больше не участвует в турнире, поэтому партия не влияет на рейтинг.
void = { $challenger } и { $opponent }: партия аннулирована и никому не засчитывается.
void-by-admin = Её аннулировал администратор.
void-on-time = Один из игроков не сделал ни одного хода.
void-against-computer = Время истекло, а в игре с компьютером это не поражение.
void-unreachable = Время истекло, пока здесь никто не мог играть.
void-nobody-came = Оба игрока не явились, поэтому очков не получает никто.
void-unplayed = Она закончилась, не начавшись.
sequel-next-game = Если не возьмёте паузу, получите новую партию, как только освободится соперник.
sequel-join = Кто не явился на эту партию, не получит новых, пока не запишется снова.
sequel-next-game-or-join = { sequel-join } Кто явился, получит новую, как только освободится соперник.
sequel-no-more-games = Арена скоро закончится, поэтому новых партий не будет.
sequel-no-point = Турнир окончен, поэтому эта партия не приносит в нём очка.
rating-change = { $name }: рейтинг { $rating } ({ $change })
resign-void = Сдаться в партии { $game } (соперник: { $other })? Игра ещё не началась, так что партия никому не засчитается.
resign-match = Сдаться в партии { $game } (соперник: { $other })? Вы проиграете весь матч.
resign-game = Сдаться в партии { $game } (соперник: { $other })? Вам засчитают поражение.
resigned = Вы сдались в партии { $game }.

## Help

help-senet = Сенет — древнеегипетская игра-гонка для двоих: бросайте палочки и выведите свои фишки с доски раньше соперника.
help-new = Впервые играете? Уроки займут три минуты, а «Быстрая игра» — { $shortest }-{ $longest } мин.
help-privacy = Политика конфиденциальности
help-commands = Команды

## Lessons

lessons-title = Учимся играть в сенет
lessons-history = Египтяне играли в сенет 5000 лет назад, а Тутанхамона похоронили вместе с его досками.
lessons-reconstructed = Древние правила утеряны, поэтому уроки учат современному варианту: «{ $rules }».
lessons-length = Всего { $count ->
    [one] { $count } урок
    [few] { $count } урока
   *[other] { $count } уроков
  }, и в каждом нужно сделать один ход.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } вы · { $them } соперник
lesson-sides-in-words = У вас { $you }.
lesson-try-again = { $why } Попробуйте ещё раз.
lessons-done = Вот и вся наука. Сыграем по-настоящему?
differs-classic = В «Классике» ходят так же, как в «Быстрой игре», но у каждой стороны по пять фишек, и начинают они в верхнем ряду.
differs-valentino = В «Валентино» фишки входят со старта, атака возвращает фишку на старт, а бросок можно разделить между двумя фишками.
differs-kendall = «Кендалл» похож на «Классику», но каждая фишка должна встать на клетку 26, безопасных клеток нет, а для вывода фишки с доски нужно точное число.
lesson-counting-classic = Сосчитайте светлые палочки: на столько клеток идёт фишка. Если светлых нет, она идёт на 6 клеток.
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = Фишка идёт на столько клеток, сколько выпало на кубике.
lesson-counting-kendall = Сосчитайте светлые палочки: на столько клеток идёт фишка. Если светлых нет, она идёт на 5 клеток.
lesson-counting-valentino = Сосчитайте светлые палочки: на столько клеток идёт фишка. Если светлых нет, вы пропускаете ход.
lesson-counting-valentino-equal = { lesson-counting-valentino }
lesson-track = Путь
lesson-track-task = Фишки идут по клеткам от 1 до 30. Цифры на ваших фишках нужны, только чтобы их различать.
    Проведите фишку с клетки 9 за поворот.
lesson-track-wrong = Это другая фишка. Клетка 9 — в верхнем ряду справа.
lesson-track-right = Верно. В среднем ряду путь идёт справа налево, а в нижнем снова поворачивает.
lesson-again = Ещё бросок
lesson-again-task = Если выпало 1, 4 или 6 и вы сделали ход, бросайте ещё раз.
    Сделайте ход самой отставшей фишкой.
lesson-again-wrong = Эта фишка ушла дальше. Самая отставшая стоит на 12.
lesson-again-right = Верно, и в партии вас ждал бы ещё бросок. А после 2 или 3 ход переходит к сопернику.
lesson-swap = Атака
lesson-swap-task = Чтобы атаковать фишку соперника, сделайте ход на её клетку. Фишки поменяются местами.
    Найдите атаку.
lesson-swap-wrong = Эта клетка пуста. Ищите фишку соперника, которая стоит на две клетки дальше одной из ваших.
lesson-swap-right = Верно. Вы продвинулись, а фишка соперника вернулась на клетку 18.
lesson-pair = Пары
lesson-pair-task = Две фишки одного цвета на клетках с соседними номерами — это пара. Пару атаковать нельзя.
    Атакуйте одиночную фишку.
lesson-pair-wrong = Эта клетка пуста. Одиночная фишка стоит на 22.
lesson-pair-right = Верно. Держите свои фишки парами, и их тоже нельзя будет атаковать.
lesson-block = Блоки
lesson-block-task = Три или больше фишек одного цвета подряд — это блок. Другой стороне через него не пройти.
    Постройте свой блок.
lesson-block-wrong = Так распадётся ваша пара на 11 и 12. Поставьте третью фишку на клетку 13.
lesson-block-right = Верно. Теперь фишке соперника с клетки 5 не пройти через ваш блок на 11, 12 и 13.
lesson-backward = Ход назад
lesson-backward-task = Если ни одна ваша фишка не может идти вперёд, придётся ходить назад.
    Сделайте ход назад так, чтобы вышла пара.
lesson-backward-wrong = Так пары не получится. Ходите фишкой с клетки 16.
lesson-backward-right = Верно. А если ни одна ваша фишка вообще не может ходить, ход переходит к сопернику.
lesson-water = Вода
lesson-water-task = Клетка 27 — вода. Попав туда, фишка тонет и возвращается на клетку 15.
    Сделайте ход так, чтобы не попасть в воду.
lesson-water-wrong = Эта фишка утонет и вернётся на клетку 15.
lesson-water-right = Верно. Но если другого хода нет, придётся идти в воду. Клетки 26, 28 и 29 безопасны: фишку на них атаковать нельзя.
lesson-off = Вывод фишек
lesson-off-task = Чтобы вывести фишку с доски, проведите её дальше клетки 30. Побеждает тот, кто первым выведет все свои фишки.
    Выведите фишку.
lesson-off-wrong = Эта фишка останется на доске. А фишке на 29 для выхода хватит и двойки.
lesson-off-right = Верно. Если от броска что-то осталось, на остаток ходит другая фишка. Пока хоть одна ваша фишка стоит в верхнем ряду, выводить нельзя.
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = Если выпало 1, 4 или 5 и вы сделали ход, бросайте ещё раз.
    Сделайте ход самой отставшей фишкой.
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = Остановка на 26
lesson-kendall-stop-task = Чтобы идти дальше, каждая фишка должна встать точно на клетку 26.
    Поставьте фишку на клетку 26.
lesson-kendall-stop-wrong = Этой фишке до 26 далеко. Попробуйте ту, что на 23.
lesson-kendall-stop-right = Верно. Берегитесь воды на клетке 27: попав туда, фишка тонет и возвращается на клетку 15.
lesson-enter = Ввод фишек
lesson-enter-task = Ваши фишки ждут на старте, в верхнем ряду, а их путь идёт от клетки 11 до 30. Если выпало 1, фишка входит на клетку 11, если 2 — на 12 и так далее.
    Введите фишку со старта.
lesson-enter-wrong = Эта фишка уже в пути. Ходите фишкой со старта.
lesson-enter-right = Верно. В среднем ряду путь идёт справа налево, а в нижнем снова поворачивает. Фишки ходят только вперёд.
lesson-stop = Остановка на 15
lesson-stop-task = Чтобы идти дальше, каждая фишка должна встать точно на клетку 15.
    Поставьте фишку на клетку 15.
lesson-stop-wrong = Эта фишка не дойдёт до 15. Попробуйте ту, что на 12.
lesson-stop-right = Верно, и в партии вас ждал бы ещё бросок: его даёт ход на клетку 15 или 26.
lesson-capture = Взятие
lesson-capture-task = Чтобы взять фишку соперника, сделайте ход на её клетку: она вернётся на старт. Две фишки одного цвета на клетках с соседними номерами — это пара, их брать нельзя.
    Возьмите одиночную фишку.
lesson-capture-wrong = Эта клетка пуста. Одиночная фишка стоит на 24.
lesson-capture-right = Верно. Фишка соперника начнёт путь заново. На 15, 26, 28, 29 и 30 в безопасности даже одиночная фишка.
lesson-split = Короткие и длинные палочки
lesson-split-task = Можно сыграть весь бросок одной фишкой. А можно двумя: одной — число на коротких палочках (здесь 2), другой — на длинных (здесь 1).
    Возьмите фишку соперника, сыграв короткие палочки.
lesson-split-wrong = Эта клетка пуста. Фишка соперника — на две клетки впереди вашей, стоящей на 23.
lesson-split-right = Верно. Теперь другая ваша фишка прошла бы 1 клетку за длинные палочки. Если можно сыграть весь бросок, это обязательно.
lesson-drown = { lesson-water }
lesson-drown-task = Клетка 27 — вода. Попав туда, фишка тонет и возвращается на старт.
    Сделайте ход так, чтобы не попасть в воду.
lesson-drown-wrong = Эта фишка утонет и вернётся на старт.
lesson-drown-right = Верно. Но если другого хода нет, придётся идти в воду.
lesson-exact = { lesson-off }
lesson-exact-task = Чтобы вывести фишку с доски, нужно точное число: 5 с клетки 26, 3 с 28, 2 с 29 или 1 с 30.
    Выведите фишку.
lesson-exact-wrong = Эта фишка останется на доске. Какой фишке для выхода нужно ровно 3?
lesson-exact-right = Верно. Побеждает тот, кто первым выведет все свои фишки.

## The rules

topic-goal = Гонка
topic-throw = Броски
topic-move = Ходы
topic-attack = Атака
topic-water = Вода
topic-off = Победа
rules-goal = Проведите { $pieces ->
    [one] { $pieces } фишку
    [few] { $pieces } фишки
   *[other] { $pieces } фишек
  } по клеткам до 30-й и выведите с доски. Побеждает тот, кто первым выведет все.
rules-track = Путь идёт змейкой через три ряда по десять клеток.
rules-block-example = Здесь { $them } держат блок на 17, 18 и 19.
rules-attack-example = Здесь { $them } стоят парой на 18 и 19, а на 23 — одиночная фишка.
rules-points = Победитель получает по 1 очку за каждую фишку соперника в нижнем ряду и по 3 за каждую в двух других.
rules-choose = Древние правила сенета утеряны. Вот современные варианты и время на партию:
rules-classic = Классика
rules-classic-throw = Бросьте четыре палочки и сосчитайте те, что упали светлой стороной вверх. Если таких нет, считается, что выпало 6.
    Если выпало 1, 4 или 6 и вы сделали ход, бросайте ещё раз.
rules-classic-move = Ходите одной фишкой ровно на выпавшее число клеток, но не на клетку со своей фишкой. Нельзя пройти через блок — три или больше фишек соперника подряд.
    Если ход есть, он обязателен. Если ни одна фишка не может идти вперёд, нужно ходить назад. Если нельзя и назад, ход переходит к сопернику.
rules-classic-attack = Чтобы атаковать одиночную фишку соперника, сделайте ход на её клетку: фишки поменяются местами.
    Нельзя атаковать пару (две фишки одного цвета на клетках с соседними номерами), а также фишку на 26, 28 или 29.
rules-classic-water = Попав на клетку 27, фишка тонет. Она возвращается на клетку 15, а если там занято — на свободную клетку с наименьшим номером.
rules-classic-off = Чтобы вывести фишку с доски, проведите её дальше клетки 30. Пока хоть одна ваша фишка стоит в верхнем ряду, выводить нельзя. Остаток броска нужно сыграть другой фишкой.
rules-classic-die = Классика с кубиком
rules-classic-die-throw = Бросьте один кубик. Если выпало 5, перебросьте его.
    Если выпало 1, 4 или 6 и вы сделали ход, бросайте ещё раз.
rules-classic-die-move = { rules-classic-move }
rules-classic-die-attack = { rules-classic-attack }
rules-classic-die-water = { rules-classic-water }
rules-classic-die-off = { rules-classic-off }
rules-quick = Быстрая игра
rules-quick-throw = { rules-classic-throw }
rules-quick-move = { rules-classic-move }
rules-quick-attack = { rules-classic-attack }
rules-quick-water = { rules-classic-water }
rules-quick-off = { rules-classic-off }
rules-valentino = Валентино
rules-valentino-throw = Бросьте три короткие палочки и две длинные. Каждая светлая даёт 1. Если светлых нет, вы пропускаете ход.
    Ходите одной фишкой на всю сумму или двумя: одной — на число с коротких палочек, другой — с длинных. Если можно, сыграйте весь бросок. Если нельзя, сыграйте одно из чисел: большее, когда есть выбор.
rules-valentino-move = Фишки ждут на старте, в верхнем ряду. Если выпало 1, фишка входит на клетку 11, если 2 — на 12 и так далее. Ходить можно только вперёд и не на клетку со своей фишкой. Если ход есть, он обязателен.
    Чтобы идти дальше, каждая фишка должна встать точно на клетку 15. Ход на клетку 15 или 26 даёт ещё бросок.
rules-valentino-attack = Чтобы взять одиночную фишку соперника, сделайте ход на её клетку: она вернётся на старт.
    Нельзя взять фишку, которая стоит в паре (это две фишки одного цвета на клетках с соседними номерами), а также фишку на 15, 26, 28, 29 или 30.
rules-valentino-water = Попав на клетку 27, фишка тонет и возвращается на старт.
rules-valentino-off = Чтобы вывести фишку с доски, нужно сыграть ею точное число: 5 с клетки 26, 3 с 28, 2 с 29 или 1 с 30. Это число могут дать и одни короткие или одни длинные палочки.
rules-valentino-equal = Валентино, равные палочки
rules-valentino-equal-throw = Бросьте пять палочек и ходите одной фишкой на столько клеток, сколько выпало светлых. Если светлых нет, вы пропускаете ход.
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = Чтобы вывести фишку с доски, нужно точное число: 5 с клетки 26, 3 с 28, 2 с 29 или 1 с 30.
rules-kendall = Кендалл
rules-kendall-throw = Бросьте четыре палочки и сосчитайте те, что упали светлой стороной вверх. Если таких нет, считается, что выпало 5.
    Если выпало 1, 4 или 5 и вы сделали ход, бросайте ещё раз.
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = Чтобы атаковать одиночную фишку соперника, сделайте ход на её клетку: фишки поменяются местами.
    Нельзя атаковать пару (две фишки одного цвета на клетках с соседними номерами). Безопасных клеток нет.
rules-kendall-water = Чтобы идти дальше, каждая фишка должна встать точно на клетку 26.
    Попав на клетку 27, фишка тонет. Она возвращается на клетку 15, а если там занято — на ближайшую свободную с номером меньше 15.
rules-kendall-off = Чтобы вывести фишку с доски, нужно точное число: 5 с клетки 26, 3 с 28, 2 с 29 или 1 с 30. Других ходов у фишки на 28, 29 или 30 нет.

## Hints, and why a move is best

hint-best = Сыграйте { $play }.
hint-chances = Ваши шансы на победу после каждого хода:
hint-confirm = Показать лучший ход? После подсказки эта партия не принесёт звёзд, а победа в ней не переведёт вас на следующий уровень.
reason-wins = Этот ход приносит победу.
reason-drowns = Тонуть обидно, но позади от этой фишки больше пользы.
reason-bears-off = Этот ход выводит фишку с доски.
reason-captures = Этот ход возвращает фишку соперника на старт.
reason-swaps-ahead = Этот ход атакует фишку соперника и отбрасывает её назад.
reason-extra-throw = Этот ход даёт ещё бросок.
reason-makes-block = Получается блок, через который сопернику не пройти.
reason-makes-pair = Получается пара, которую нельзя атаковать.
reason-reaches-safety = Фишка встаёт на безопасную клетку.
reason-avoids-water = Так вы не попадаете в воду.
reason-leaves-waters-reach = Ходит фишка, которой иначе, возможно, пришлось бы идти в воду.
reason-keeps-block = Так ваш блок остаётся целым.
reason-keeps-pair = Так ваша пара остаётся целой.
reason-leaves-first-row = Фишка уходит из верхнего ряда.
reason-escapes = Под ударом остаётся меньше фишек.
reason-keeps-safety = Так фишка остаётся на безопасной клетке.
reason-keeps-from-water = Так фишка не встаёт на клетку, с которой, возможно, пришлось бы идти в воду.
reason-brings-up-last = Этот ход продвигает самую отставшую фишку.
reason-leads = Ваша передняя фишка приближается к выходу.
reason-judgement = Одной решающей причины нет, но так ваши фишки стоят лучше всего.

## The daily puzzles, and the lobby

puzzle-heading = Задача { $number } из { $count } · { $date }
puzzle-task = У вас { $side }. Найдите лучший ход: попытка одна.
puzzle-solved = Верно: лучший ход — { $play }.
puzzle-missed = Не совсем: лучший ход — { $play }.
puzzle-practice = Тренировка · задача за { $date }
puzzle-practice-task = У вас { $side }. Найдите лучший ход: попыток сколько угодно.
puzzle-try-again = Ход { $play } — не лучший. Попробуйте ещё раз.
puzzle-yours = ваш выбор
puzzle-score = Решено { $solved } из { $count }
puzzle-streak = Серия в задачах: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
  } · рекорд: { $best }
puzzle-next = Новые задачи появятся { $when }.
puzzle-mend-streak = Чтобы сохранить серию, решите одну из вчерашних задач.
puzzle-shared = { $name } · задачи по сенету, { $date }
reminder = Вас ждут сегодняшние задачи по сенету.
reminder-streak = Ваша серия — { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
  }.
reminder-last = Это моё последнее напоминание, если только вы не попробуете решить одну из задач.
reminders-begin = Здесь я буду напоминать вам о задачах по сенету.
reminders-on = С завтрашнего дня примерно в это время я буду присылать вам личное сообщение, если вы ещё не пробовали решать задачи дня. Если вы не откликнетесь { $limit ->
    [few] { $limit } раза
   *[other] { $limit } раз
  } подряд, я перестану напоминать.
reminders-off = Я не буду напоминать вам о задачах.
lobby-challenges = Ждут соперника
lobby-tournaments = Запись на турниры
lobby-entrants = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
  }
lobby-games = Можно посмотреть
lobby-empty = Сейчас в этом канале никто не играет. Начните первыми!
lobby-last-played = Последняя партия здесь закончилась { $when }.
lobby-callable = { $count ->
    [0] Если вы создадите открытый вызов, позвать мне сейчас некого, но он будет ждать здесь.
    [one] Если вы создадите открытый вызов, я позову { $count } игрока.
   *[other] Если вы создадите открытый вызов, я позову { $count } игроков.
  }
daily-heading = Задачи по сенету на { $date }
daily-task = Вот три позиции, на каждую — одна попытка. Найдёте лучшие ходы?
daily-solvers = Вчера хотя бы одну задачу решили:
daily-solver = { $name }: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
  } подряд
daily-beginners = { $names }: первый день серии
daily-others = и ещё { $count }
daily-stopped = Уже неделю здесь никто не решает задачи дня, поэтому я их больше не публикую. Администратор может включить их снова: { $command }.
daily-on = Я буду публиковать задачи в этом канале каждый день. Первая публикация: { $time }. Чтобы отключить их, повторите эту команду с { $undo }.
daily-off = Я не буду публиковать задачи дня на этом сервере.

## Reviews

review-whose = Чьи ходы в партии { $game } разобрать?
review-heading = Разбор партии { $game } · { $name }
review-no-choices = Выбор хода ни разу не имел значения.
review-hinted = После подсказки ходы не учитываются.
review-finest = { $name }: самый яркий ход — { $play }, когда выпало { $throw }.
review-luck = { $name } бросает удачнее соперника.
review-luck-even = Удачи в бросках было поровну.
review-luck-rounds = В { $count ->
    [1] раунде
   *[other] раундах
  } { $rounds } удачнее бросает { $name }.
review-luck-rounds-even = В { $count ->
    [1] раунде
   *[other] раундах
  } { $rounds } удачи в бросках было поровну.
review-key = { $name }: на графике шансы на победу, бросок за броском. Цифрами отмечены главные ошибки.
review-chart = График шансов на победу в партии { $game }, бросок за броском; игрок — { $name }. В начале { $first }%, по ходу игры от { $lowest }% до { $highest }%, в конце { $last }%.
review-flawless = Серьёзных ошибок не было.
mistake-heading = Ошибка { $number } из { $count }
mistake-own = У вас ({ $side }) выпало { $throw }, и вы сыграли { $play }.
mistake-theirs = { $name } ({ $side }): выпало { $throw }, сыграно { $play }.
mistake-task = Найдите ход лучше.
mistake-solved = Верно: ход { $play } лучше.
mistake-improved = Ход { $play } лучше, но есть ещё сильнее.
mistake-missed = Нет, ход { $play } не лучше.
mistake-best = Лучший ход — { $play }.
mistake-cost = В партии ход { $play } снизил шансы на победу на { $cost }.

## Replays and lists of games

replay-heading = Партия { $game } · { $page } из { $pages }
replay-chance = { $name }: шансы на победу — { $chance }%
replay-mistake = Эта ошибка снизила шансы на победу на { $cost }. Лучший ход — { $play }.
replay-chances = { $name }, шансы на победу после каждого хода:
replay-played = сыграно
replay-goes-on = Партия продолжается.
replay-record = Запись партии { $game }.
replay-no-log = Ходы партии { $game } не сохранены.
games-heading = Партии: { $name }
games-none = Здесь пока нет партий.
games-key = Чтобы посмотреть партию, укажите её номер в { $replay } или { $review }.
games-against = (соперник: { $other })
games-between = { $challenger } и { $opponent }
progress-challenge = вызов
progress-under-way = идёт
progress-to-play = пора ходить
progress-waiting = ход соперника
progress-void = аннулирована
progress-won = победа
progress-won-by-resignation = победа: соперник сдался
progress-won-on-time = победа по времени
progress-lost = поражение
progress-resigned = поражение: партия сдана
progress-lost-on-time = поражение по времени

## Leaderboards and statistics

leaderboard-rating = Лидеры по рейтингу
leaderboard-skill = Лидеры по точности
leaderboard-wins = Лидеры по победам
leaderboard-points = Лидеры по очкам
leaderboard-puzzles = Лидеры по серии в задачах
leaderboard-puzzles-empty = Здесь ещё никто не решил ни одной задачи. Начните первыми!
leaderboard-key-puzzles = дней подряд, затем самая долгая серия
leaderboard-skill-empty = Здесь пока пусто. Сыграйте партию по этим правилам, с человеком или компьютером, чтобы попасть в таблицу.
leaderboard-key-skill = как часто найден лучший ход, затем число важных решений
leaderboard-skill-placing = Пока без места (меньше { $choices ->
    [one] { $choices } решения
   *[other] { $choices } решений
  })
leaderboard-own-skill-placing = { $name }, чтобы получить место, нужно { $choices ->
    [one] { $choices } решение
    [few] { $choices } решения
   *[other] { $choices } решений
  }, а в ваших последних партиях их { $made }.
latest-games = { $games ->
    [one] { $games } последняя партия
    [few] { $games } последние партии
   *[other] { $games } последних партий
  } каждого игрока
season = сезон { $season }
leaderboard-empty = Здесь пока пусто. Сыграйте партию на рейтинг, чтобы попасть в таблицу.
leaderboard-key-rated = рейтинг, победы-поражения, очки
leaderboard-key = победы-поражения, очки
leaderboard-placing = Пока без места (меньше { $games ->
    [one] { $games } партии
   *[other] { $games } партий
  } на рейтинг)
leaderboard-row = { $name }: { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[other] { $wins } побед
  }, { $losses ->
    [one] { $losses } поражение
    [few] { $losses } поражения
   *[other] { $losses } поражений
  }, { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[other] { $points } очков
  }
leaderboard-own = { $name }, вы на { $rank }-м месте из { $players }.
leaderboard-own-placing = { $name }, чтобы получить место, сыграйте ещё { $games ->
    [one] { $games } партию
    [few] { $games } партии
   *[other] { $games } партий
  } на рейтинг.
leaderboard-absent = Вас нет в этой таблице.
stats-heading = Статистика: { $name }
stats-none = Здесь пока нет завершённых партий.
stats-rating = Рейтинг { $rating }
stats-rank = { $rank }-е место в сезоне
stats-placing = пока без места
stats-record = { $kind }: { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[other] { $wins } побед
  }, { $losses ->
    [one] { $losses } поражение
    [few] { $losses } поражения
   *[other] { $losses } поражений
  }
stats-unrated = { $rules }, без рейтинга
stats-computer = Компьютер ({ $level })
stats-hinted = Компьютер ({ $level }), с подсказками
stats-rungs = { $rules }: { $rungs }
stats-skill = В { $games ->
    [1] последней партии
    [one] { $games } последней партии
   *[other] { $games } последних партиях
  } лучший ход найден в { $share }% решений.
stats-improving = Это больше, чем в прежних партиях ({ $before }%).
stats-worsening = Это меньше, чем в прежних партиях ({ $before }%).
stats-steady = Это столько же, сколько в прежних партиях.
stats-winning = Побед подряд: { $count } · рекорд: { $best }
stats-losing = Поражений подряд: { $count } · рекорд побед: { $best }
stats-against-you = Против вас: { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[other] { $wins } побед
  }, { $losses ->
    [one] { $losses } поражение
    [few] { $losses } поражения
   *[other] { $losses } поражений
  }
stats-titles = Турниры: { $titles ->
    [one] { $titles } победа
    [few] { $titles } победы
   *[other] { $titles } побед
  }, { $podiums ->
    [one] { $podiums } призовое место
    [few] { $podiums } призовых места
   *[other] { $podiums } призовых мест
  }
throws-heading = Броски: { $rules }
throws-row = Выпало { $count }: { $times ->
    [few] { $times } раза
   *[other] { $times } раз
  } (норма: { $low }-{ $high })
throws-key = Даже при честных бросках примерно 1 число из 20 выходит за пределы нормы.

## Tournaments

tournament-untitled = Турнир по сенету
tournament-swiss = Все играют в каждом туре, с близким по очкам соперником.
tournament-swiss-rounds = Все играют { $rounds ->
    [one] { $rounds } тур
    [few] { $rounds } тура
   *[other] { $rounds } туров
  } с близкими по очкам соперниками.
tournament-knockout = Проигравший выбывает.
tournament-arena = Выиграйте как можно больше партий за { $minutes ->
    [one] { $minutes } минуту
    [few] { $minutes } минуты
   *[other] { $minutes } минут
  }. Записаться или взять паузу можно в любой момент.
tournament-round-robin = Каждый играет с каждым по разу, тур за туром.
tournament-league = Каждый играет с каждым по разу. Все партии начинаются одновременно.
tournament-nobody-yet = Пока никто не записался.
tournament-entrants = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
  }: { $names }
tournament-starts = Начало: { $time } ({ $when }).
tournament-starts-by-itself = Игроков нужно от { $fewest } до { $most }. { $name } или администратор может начать турнир раньше.
tournament-how-it-starts = Турнир начинает { $name } или администратор; игроков нужно от { $fewest } до { $most }. Иначе он отменится { $when }.
tournament-round = Тур { $round } из { $rounds }
tournament-next-round = следующий { $when }
tournament-bell = Арена закончится { $when }.
tournament-will-close = За { $minutes ->
    [one] { $minutes } минуту
    [few] { $minutes } минуты
   *[other] { $minutes } минут
  } до конца новые партии перестают начинаться.
tournament-closing = До конца меньше { $minutes ->
    [one] { $minutes } минуты
   *[other] { $minutes } минут
  }, поэтому новых партий не будет.
tournament-short-handed = { $count ->
    [0] Здесь пока никого нет. Игра начнётся, как только запишутся двое.
   *[other] Кто-то ждёт соперника. Запишитесь и сразу играйте.
  }
tournament-thread-round = Тур { $round }
tournament-games-left = Осталось партий: { $count }
tournament-pairing = { $name } — { $other }
tournament-game = партия { $game }
tournament-beat = { $winner } 1:0 { $loser }
tournament-forfeited = { $winner } 1:0 { $loser } (техн.)
tournament-no-show = { $winner } 1:0 { $loser } (неявка)
tournament-both-absent = { $name } и { $other } не сыграли
tournament-key-swiss = очки, затем очки соперников
tournament-key-knockout = выигранные туры
tournament-key-points = очки
tournament-key-cross = В каждой строке — партии игрока против A, B, C и так далее: 1 — победа, 0 — поражение, точка — ещё не сыграна. В конце — очки.
tournament-note-bye = пропуск
tournament-note-left = отказ
tournament-note-absent = неявка
tournament-note-out = вылет
tournament-note-paused = пауза
tournament-row = { $name }: { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[other] { $points } очков
  }
tournament-own-place = Вы на { $place }-м месте из { $players }, у вас { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[other] { $points } очков
  }.
tournament-own-game = Ваш соперник: { $other }
tournament-own-bye = Вы пропускаете этот тур и получаете за него очко.
tournament-own-waiting = Вы ждёте, пока закончатся остальные партии тура.
tournament-own-done = Вы сыграли все свои партии.
tournament-own-absent = Новых партий у вас не будет, пока вы не запишетесь снова.
tournament-own-free = Вы получите партию, как только освободится соперник.
tournament-own-out = Вы выбыли из этого турнира.
tournament-own-left = Вы покинули турнир.
tournament-own-removed = Вас исключили из этого турнира.
tournament-finished = Итоговая таблица
tournament-cancelled = Турнир отменён.
tournament-lapsed = Турнир не начали вовремя, и он отменён.
tournament-too-few = Турнир не состоялся: записалось меньше { $fewest ->
    [one] { $fewest } игрока
   *[other] { $fewest } игроков
  }.
tournament-skipped = Турнир не состоялся: когда он должен был начаться, меня не было в сети.
tournament-cut-short = Организатор завершил турнир досрочно.
tournament-out-of-pairs = Турнир закончился после тура { $round } из { $rounds }. Часть игроков выбыла, а остальным уже не подобрать соперников без повторных встреч.
tournament-warning = { $title }: начало { $when }.
tournament-call-back = Если вы играли в прошлый раз, запишитесь, чтобы сыграть снова.
tournament-moved = { $title }: новое время начала — { $time }. Вы остаётесь в турнире, если сами его не покинете.
tournament-byes = { $names }: в этом туре у вас нет соперника, и вы получаете очко без игры.
tournament-resting = { $name }: в этом туре у вас нет партии.
tournament-removal = { $name }, организатор исключил вас из турнира: { $title }.
tournament-call = { $name } и { $other }, ваша турнирная партия готова.
tournament-first-move = Кто не сделает первый ход за { $minutes ->
    [one] { $minutes } минуту
    [few] { $minutes } минуты
   *[other] { $minutes } минут
  }, получит техническое поражение.
tournament-first-move-in-time = Кто не сделает первый ход до истечения своего времени, получит техническое поражение.
tournament-reserve = Если ваше время на ход истечёт, начнёт расходоваться резерв ({ $reserve }). Вы проиграете, только когда закончится и он.
tournament-say-here = Если сейчас не ваш ход, выберите «{ $button }». Тогда при неявке соперника победите вы.
tournament-here = Отмечено: вы здесь. Если соперник не сделает первый ход вовремя, победите вы.
tournament-here-move = Сейчас ваша очередь. Сделайте первый ход вовремя, иначе — техническое поражение.
tournament-champion = { $name } — чемпион!
tournament-champions = Первое место { $count ->
    [one] делит { $count } игрок
    [few] делят { $count } игрока
   *[other] делят { $count } игроков
  }!
tournament-no-champion = Турнир закончился без чемпиона.
tie-break-opponents = При равенстве очков выше тот, чьи соперники в сумме набрали больше.
tie-break-losses = При прочих равных выше тот, у кого меньше поражений.
tie-break-games = При равенстве очков места определили личные встречи.
tournament-next = Начало следующего: { $time }.
tournament-series-stopped = Это уже второй раз подряд, поэтому турнир больше не будет повторяться.
tournament-series-ends = Турнир больше не будет повторяться.
tournament-created = Запись на ваш турнир открыта. Запишитесь и сами, если хотите играть, и начните его, когда все соберутся.
tournament-scheduled = Запись на ваш турнир открыта, а начнётся он сам: { $time }. Запишитесь и вы, если хотите играть.
tournament-joined = Вы записаны. Я буду упоминать вас перед каждой вашей партией.
tournament-joined-for = Вы записаны. Начало: { $time }. Я буду упоминать вас перед каждой вашей партией.
tournament-joined-again = Вы записаны и играете со следующего тура.
tournament-joined-arena = Вы записаны и получите партию, как только освободится соперник.
tournament-pings-anyway = Упоминания у вас выключены, но я всё равно упомяну вас, когда вы понадобитесь в этом турнире.
tournament-paused = Вы взяли паузу. Если у вас идёт партия, доиграйте её. Новых не будет, пока вы не запишетесь снова.
tournament-started = Турнир начался и дальше идёт сам.
tournament-edited = Турнир изменён, и все, кто записался, остаются в нём.
tournament-series-follows = Следующие турниры этой серии переносятся вместе с ним.
tournament-confirm-leaving = Покинуть турнир? В партиях, которые вы сейчас в нём играете, вам засчитают техническое поражение. Вернуться будет нельзя, но прежние результаты сохранятся.
tournament-confirm-striking = Покинуть лигу? В партиях, которые вы сейчас в ней играете, вам засчитают техническое поражение, и вернуться будет нельзя. Вы сыграли меньше половины своих партий, поэтому все ваши результаты вычеркнут из таблицы.
tournament-confirm-cancelling = Отменить турнир? Чемпиона не будет. Партии, где оба игрока уже сделали ход, продолжатся, а остальные никому не засчитаются.
tournament-confirm-finishing = Завершить турнир сейчас и определить призёров по текущей таблице? Незаконченные партии в его зачёт не пойдут. Те, где оба игрока уже сделали ход, продолжатся, а остальные никому не засчитаются.
tournament-removed = { $name } больше не участвует в этом турнире, но может играть в других.
tournament-awarded = { $name } побеждает в партии { $game }. Она идёт в зачёт турнира, но не влияет на рейтинг.
tournaments-heading = Турниры
tournaments-none = Турниров пока нет. Создайте первый: { $command }.
stage-open = идёт запись
stage-playing = идёт игра
stage-finished = завершён
stage-won = чемпион: { $name }
stage-shared = первое место { $count ->
    [one] делит { $count } игрок
    [few] делят { $count } игрока
   *[other] делят { $count } игроков
  }
stage-cancelled = отменён
stage-not-held = не состоялся

## Settings, and being forgotten

settings-heading = Ваши настройки
settings-saved = Настройки сохранены
settings-auto-throw-on = За вас бросаю я.
settings-auto-throw-off = Вы бросаете сами.
auto-throw-switched-on = Теперь я бросаю за вас во всех ваших партиях.
auto-throw-switched-off = Теперь вы бросаете сами во всех своих партиях.
settings-style-tiles = Доска рисуется плитками.
settings-style-unicode = Доска рисуется обычными эмодзи.
settings-style-text = Доска описывается словами, для чтения с экрана.
settings-pings-on = Я упоминаю вас, когда есть вызов, ваш ход или результат.
settings-pings-off = Я упоминаю вас только в турнирах, на которые вы записались.
settings-challenges-on = Вас можно вызывать лично.
settings-challenges-off = Вас нельзя вызывать лично.
settings-call-backs-off = В повторяющемся турнире я упоминаю вас, только когда вы на него записались.
settings-language-chosen = Я говорю с вами по-русски.
settings-language-automatic = Я говорю с вами на языке вашего Discord, если знаю его.
settings-language-system = Я говорю с вами на языке вашего компьютера, если знаю его.
settings-calls-on = Я зову вас играть в этом канале.
settings-calls-elsewhere = Я зову вас играть в { $count ->
    [one] { $count } другом канале
   *[other] { $count } других каналах
  }.
settings-reminders-on = Я каждый день напоминаю вам о задачах.
settings-reminders-off = Я не напоминаю вам о задачах.
forget-confirm = Вы сдадите текущие партии, отмените вызовы и покинете турниры, а ваши ID, имя, настройки, рейтинги и статистика будут стёрты на всех серверах. Результаты соперников и уже отправленные сообщения останутся. Если администратор забанил или скрыл вас либо вам нужно выждать перед повторным вызовом, это ещё какое-то время сохранится, но без вашего имени. Вернуть стёртое нельзя.
forgotten = Готово: я больше не знаю, кто вы. Начать заново можно в любой момент.
language-choose = На каком языке с вами говорить?
cancelled = Ничего не изменилось.

## Admins

admin-defaults = Если в вызове не указано иное, правила здесь — { $rules }, время — { $time }.
admin-defaults-either = Если в вызове не указано иное, правила здесь — { $usual } или { $quick } на выбор соперника, время — { $time }.
admin-language = Язык общих сообщений здесь: { $language }.
admin-language-automatic = Сообщения партии пишутся на общем языке игроков, а если его нет — на языке сервера.
admin-zone = Время, которое здесь вводят, я читаю по часовому поясу { $zone }.
admin-no-zone = У этого сервера пока нет часового пояса.
admin-unset = Чтобы сбросить значение по умолчанию, выберите для него «{ $automatic }». Для часового пояса укажите { $none }.
admin-voided = Партия { $game } аннулирована и никому не засчитывается.
admin-confirm-void = Аннулировать партию { $game } (победа: { $winner }, поражение: { $loser })? Победа, очки и изменения рейтинга будут сняты. Отменить это нельзя.
admin-void-replayed = В турнире эти двое сыграют заново.
admin-void-forfeited = Один из двоих уже не участвует в турнире и получает в нём техническое поражение за эту партию.
admin-void-struck = В зачёт турнира она больше не идёт.
admin-void-stands = Её тур уже закончен, поэтому в турнире результат остаётся в силе.
admin-banned = { $name } получает бан и не может участвовать в вызовах и турнирах этого сервера. Снять бан: { $undo }.
admin-unbanned = { $name } может участвовать в вызовах и турнирах этого сервера.
admin-hidden = { $name } больше не отображается в таблицах лидеров сервера, но может играть. Вернуть: { $undo }.
admin-shown = { $name } отображается в таблицах лидеров сервера.
admin-confirm-season = Начать сезон { $season }? Все рейтинги начнутся заново, а текущие партии пойдут в зачёт нового сезона. Старые таблицы останутся в { $command }. Отменить это нельзя.
admin-season-started = Сезон { $season } начался.
season-over = Сезон { $ended } окончен, начался сезон { $season }.
season-podium-row = { $name }: рейтинг { $rating }, { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[other] { $wins } побед
  }, { $losses ->
    [one] { $losses } поражение
    [few] { $losses } поражения
   *[other] { $losses } поражений
  }
season-no-medals = Медалей никто не получает: для этого нужно сыграть { $games ->
    [one] { $games } партию
    [few] { $games } партии
   *[other] { $games } партий
  } на рейтинг.

## Refusals

apology = Извините, у меня что-то пошло не так. Ваши партии целы: попробуйте чуть позже.
trouble-busy = У меня сейчас слишком много дел, и ход не сделан. Попробуйте чуть позже.
trouble-not-shown = Discord не показал мой ответ. { $command } покажет, что сейчас в вашей партии.
trouble-stopping = Мне пришлось перезапуститься, не закончив. Попробуйте через минуту.
refused-self = Себя вызвать нельзя. Укажите кого-то ещё или попробуйте { $command }.
refused-bot = Другие боты в сенет не играют. Сыграть со мной: { $command }.
refused-rated-computer = Партии со мной идут без рейтинга. Уберите { $rated }.
refused-private-thread = У приватной партии не может быть ветки. Уберите { $private } или { $thread }.
refused-unseen-here = Эту беседу больше никто не видит, так что принять вызов некому. Вызовите соперника на сервере или в личных сообщениях с ним либо сыграйте со мной: { $command }.
refused-forced-private = Здесь мои ответы видите только вы, так что принять вызов некому. Вызовите соперника в личных сообщениях с ним или на сервере, куда меня добавили. А здесь работает { $command }.
refused-unseen-by = { $name } не видит этот канал. Отправьте вызов в общем для вас канале или в вашей личной переписке.
refused-closed = { $name } не принимает личные вызовы, но может вызвать вас или принять открытый вызов.
refused-already-challenged = Вызов уже отправлен, { $name } пока не отвечает. Дождитесь ответа или отмените вызов: { $command }.
refused-paused = Ваш прошлый вызов этому игроку ({ $name }) не был принят. Новый можно отправить { $when }.
refused-too-many-challenges = У вас { $limit ->
    [one] { $limit } вызов ждёт
    [few] { $limit } вызова ждут
   *[other] { $limit } вызовов ждут
  } ответа, и это предел. Сначала отмените один; список — в { $command }.
refused-too-many-games = { $name } уже играет { $limit ->
    [one] { $limit } партию
    [few] { $limit } партии
   *[other] { $limit } партий
  }, и это предел. Сначала одна должна закончиться.
refused-already-playing = Вы уже играете друг с другом партию { $game } в этом канале. Её покажет { $command }.
refused-own-challenge = Это ваш вызов, и принять его должен кто-то другой. Чтобы отменить вызов, отклоните его.
refused-not-your-challenge = Этот вызов не для вас. Создайте свой: { $command }.
refused-nothing-to-decline = Этот вызов открыт для всех, отклонять его не нужно.
refused-not-open = Этот вызов уже не действует.
refused-rematch-elsewhere = Эту партию играли в другом месте. Предложите реванш там.
refused-accept-first = Партия начнётся, когда вы примете вызов.
refused-no-calls-here = Я зову играть только в каналах и публичных ветках сервера.
refused-game-shared = Вы уже поделились этой партией.
refused-cannot-write = Discord не даёт мне писать вам личные сообщения, поэтому я не могу напоминать. Разрешите личные сообщения с сервера, куда меня добавили, и попробуйте снова.
refused-no-game-waits = Сейчас вас не ждёт ни одна партия.
refused-opponent-gone = Этот игрок больше не играет в сенет. Найдите другого: { $command }.
refused-banned = По решению администратора { $name } не может участвовать в вызовах и турнирах этого сервера.
refused-no-game = У вас здесь нет текущей партии. Начните новую: { $challenge } или { $computer }.
refused-game-elsewhere = В этом канале у вас нет текущей партии. Чтобы перенести партию сюда, укажите её номер в { $command }:
refused-which-game = Какая партия? Укажите её номер в параметре { $option }:
refused-no-such-game = Здесь нет партии { $game }. Чужие партии видны только в том канале, где их играют.
refused-no-finished-game = У вас пока нет завершённых партий.
refused-unreadable = Извините, партия { $game } не читается, и её пришлось отложить. Она ничему не мешает, можно начать новую.
refused-not-your-game = Эту партию играют двое других. Начните свою: { $command }.
refused-other-conversation = Партия { $game } идёт в другой беседе, играйте там. Сдаться можно и отсюда: { $command }.
refused-changed = Партия тем временем ушла вперёд, поэтому ничего не сделано. { $command } покажет, что в ней сейчас.
refused-not-accepted = Партия { $game } — это вызов, который ещё не принят.
refused-not-finished = Партия { $game } ещё не закончена.
refused-never-played = Партия { $game } — это вызов, который так и не приняли.
refused-over = Партия { $game } окончена. Начните новую: { $command }.
refused-already-void = Партия { $game } уже аннулирована.
refused-not-your-turn = Сейчас не ваша очередь: ходит { $other }.
refused-throw-first = Сначала сделайте бросок: { $command }.
refused-already-thrown = Вы уже сделали бросок.
refused-unreadable-step = Не могу понять этот ход. Укажите клетку от 1 до 30 или две, например 12-15.
refused-no-such-step = Такого хода сейчас нет.
refused-ambiguous = Под это подходит несколько ходов.
refused-hint = Подсказки есть только в партиях с компьютером. Когда эта партия закончится, { $command } покажет лучшие ходы в ней.
refused-too-long = Партия слишком длинная для разбора: предел — { $limit ->
    [one] { $limit } ход
    [few] { $limit } хода
   *[other] { $limit } ходов
  }. Но { $command } покажет её целиком.
refused-still-busy = Я ещё работаю над вашими прошлыми запросами. Дождитесь ответов и попробуйте снова.
refused-busy = У меня сейчас очень много дел. Попробуйте чуть позже.
refused-puzzle-tried = Единственная попытка в этой задаче уже использована. { $command } покажет, что дальше.
refused-puzzle-expired = Задачи того дня уже закрыты. Сегодняшние покажет { $command }.
refused-already-shared = Вы уже поделились результатом того дня здесь или в слишком многих каналах.
refused-streaks-filtered = Серия в задачах не зависит ни от сезона, ни от правил. Уберите { $period }, { $rules } и { $season }.
refused-skill-period = Точность считается по последним партиям каждого игрока. Уберите { $period } и { $season }.
refused-server-only = Это работает только на сервере, а не в личных сообщениях.
refused-rating-per-season = Рейтинг считается за весь сезон и по всем правилам. Для месяца или одного варианта правил выберите { $wins } или { $points }.
refused-month-with-season = Таблица бывает либо за месяц, либо за сезон. Уберите { $period } или { $season }.
refused-no-such-season = На этом сервере идёт сезон { $season }, так что выберите от 1 до { $season }.
refused-needs-manage-server = Для этого нужно право «Управлять сервером».
refused-season-changed = С тех пор сезон уже сменился, поэтому ничего не сделано.
refused-daily-cannot-post = Мне нельзя писать в этот канал. Выберите другой или разрешите мне просматривать этот и отправлять в него сообщения.
refused-time-unreadable = Не могу понять это время. Попробуйте { $soon }, { $weekday } или { $date }.
refused-time-ambiguous = Эту дату можно понять двояко. Начните с года, например { $date }.
refused-time-two-ways = Это может быть { $one } или { $other }. Укажите нужный вариант.
refused-time-range = Укажите только время начала, например { $weekday }.
refused-time-no-such-date = Такой даты нет.
refused-time-skipped = В ту ночь такого времени нет, потому что часы переводят вперёд.
refused-time-abbreviation = Не могу понять, какой часовой пояс означает это сокращение в тот день. Уберите его и укажите параметр, например { $option }.
refused-time-no-hour = Укажите и время суток, например { $weekday }.
refused-time-no-zone = Я не знаю вашего часового пояса. Укажите параметр { $option } или попросите администратора задать пояс: { $command }.
refused-time-unknown-zone = Я не знаю такого часового пояса. Выберите один из предложенных, например { $example }.
refused-time-past = Это время уже прошло.
refused-time-far = До этого времени больше { $days ->
    [one] { $days } дня
   *[other] { $days } дней
  }.
refused-tournament-needs-server = Турниры проводятся на сервере Discord, куда меня добавили.
refused-tournament-cannot-post = Мне нельзя писать в этот канал, так что я не смогу объявлять туры. Выберите другой или попросите администратора разрешить мне просматривать этот и отправлять в него сообщения.
refused-tournament-not-in-thread = Мне нельзя писать в эту приватную ветку, так что я не смогу объявлять туры. Упомяните меня здесь, чтобы добавить в неё, и попробуйте снова.
refused-tournament-one-here = В этом канале уже есть турнир: его покажет { $command }. В другом канале можно провести ещё один.
refused-tournament-name = В названии турнира может быть не больше { $limit ->
    [one] { $limit } символа
   *[other] { $limit } символов
  }.
refused-tournament-rounds = Число туров можно выбрать только в швейцарке. Уберите { $option }.
refused-tournament-minutes = Длительность в минутах задаётся только для арены. Уберите { $option }.
refused-tournament-slow-arena = На арене время игроков должно считаться в минутах, иначе партии не успеют закончиться.
refused-tournament-repeat = Чтобы турнир повторялся, нужно знать, когда он начнётся впервые. Укажите ещё { $option }.
refused-tournament-waiting = На этом сервере уже { $limit ->
    [one] { $limit } турнир ждёт
    [few] { $limit } турнира ждут
   *[other] { $limit } турниров ждут
  } своего времени, и это предел.
refused-tournament-own-waiting = У вас уже { $limit ->
    [one] { $limit } турнир ждёт
    [few] { $limit } турнира ждут
   *[other] { $limit } турниров ждут
  } своего времени, и это предел для всех, кроме администраторов.
refused-tournament-no-edit = Что нужно изменить? Укажите { $starts }, { $name } или оба параметра.
refused-tournament-which = Под это подходит несколько турниров. Выберите один в параметре { $option }.
refused-tournament-none = Я не вижу здесь турнира. Создайте его: { $command }.
refused-tournament-no-game-left = Последние партии турнира уже начались, и для вас партии не осталось.
refused-tournament-not-started = Этот турнир ещё не начался, и таблицы у него нет. Но его можно отменить.
refused-tournament-no-entrant = Этот игрок не участвует в турнире.
refused-tournament-not-awaited = Ни один турнир этого сервера не ждёт результата этой партии.
refused-tournament-not-in-game = Победителем должен быть один из двух игроков этой партии.
refused-tournament-own-game = Так вы решили бы исход собственной партии. Попросите об этом администратора.
refused-tournament-full = Мест больше нет: предел — { $limit ->
    [one] { $limit } игрок
    [few] { $limit } игрока
   *[other] { $limit } игроков
  }.
refused-tournament-entered = Вы уже участвуете в этом турнире.
refused-tournament-not-entered = Вы не участвуете в этом турнире.
refused-tournament-left = Вы покинули этот турнир, и записаться снова нельзя.
refused-tournament-out = Вы больше не участвуете в этом турнире, и записаться снова нельзя.
refused-tournament-not-organiser = Это может сделать только создатель турнира или администратор.
refused-tournament-too-few = Для турнира нужно хотя бы { $fewest ->
    [one] { $fewest } игрок
    [few] { $fewest } игрока
   *[other] { $fewest } игроков
  }. Подождите, пока запишутся ещё.
refused-tournament-started = Этот турнир уже начался. { $command } покажет, как он идёт.
refused-tournament-over = Этот турнир окончен. Создайте новый: { $command }.
refused-outdated-button = Извините, эта кнопка больше не работает. Всё, что я умею, доступно через { $command }.
refused-unknown-command = Я не знаю такой команды. Список — в { $command }.
refused-bad-option = Параметр { $option } не указан, или его значение не подходит.

## Why a move is not allowed

illegal-none-at-home = У вас нет фишек на старте.
illegal-no-piece = На клетке { $square } нет фишки, которой вы можете ходить.
illegal-split-count = Фишка должна пройти ровно { $short }, { $long } или их сумму, { $total }.
illegal-count = Сейчас нужно пройти ровно { $count ->
    [one] { $count } клетку
    [few] { $count } клетки
   *[other] { $count } клеток
  }.
illegal-forward-first = Назад ходят, только когда ни одна ваша фишка не может идти вперёд.
illegal-never-backward = По этим правилам фишки не ходят назад.
illegal-already-moved = Эта фишка уже ходила в этом броске.
illegal-whole-throw = Нужно сыграть весь бросок, а после такого хода это не выйдет.
illegal-larger-count = Сыграть можно только одно из чисел броска, поэтому играется большее.

## What is in a piece's way

bar-must-stop = Фишка должна встать точно на клетку { $square }.
bar-exact-count = Для выхода с клетки { $square } нужно ровно { $count }.
bar-first-row = Выводить нельзя, пока в верхнем ряду есть фишка того же цвета.
bar-below-start = Дальше клетки 1 отступать некуда.
bar-own-piece = На { $square } стоит фишка того же цвета.
bar-safe-square = Фишка на { $square } стоит на безопасной клетке.
bar-pair = Пару на { $first }-{ $last } атаковать нельзя.
bar-block = Мешает блок на { $first }-{ $last }.

## Descriptions of commands and their options

about-senet = Сыграть в сенет, древнеегипетскую игру-гонку
about-senet-admin = Управлять сенетом на этом сервере
menu-challenge = Вызвать на партию в сенет
about-help = Впервые здесь? Начните с этого
about-learn = Освоить сенет за три минуты, прямо в игре
about-puzzle = Решить три задачи дня
about-lobby = Найти партию для игры или просмотра
about-challenge = Вызвать друга или любого желающего
about-computer = Сыграть с компьютером
about-throw = Бросить палочки или кубик
about-move = Сделать ход
about-board = Снова показать вашу доску в этом канале
about-resign = Сдаться или отменить вызов
about-hint = Получить подсказку в партии с компьютером
about-review = Найти ходы лучше в законченной партии и узнать, кому везло
about-replay = Просмотреть партию ход за ходом
about-leaderboard = Посмотреть лучших игроков сервера
about-stats = Посмотреть рейтинг и результаты игрока
about-games = Показать партии игрока
about-settings = Посмотреть или изменить настройки
about-forget-me = Стереть все данные о вас
about-rules = Прочитать правила
about-defaults = Посмотреть или задать правила, время, язык и часовой пояс сервера
about-daily = Каждый день публиковать задачи дня в этом канале
about-void = Аннулировать партию, даже законченную
about-hide = Скрыть игрока из таблиц лидеров или вернуть в них
about-season = Начать новый рейтинговый сезон
about-ban = Забанить игрока в вызовах и турнирах сервера или снять бан
about-tournament = Проводить турниры
about-tournament-create = Создать турнир и открыть запись
about-tournament-edit = Перенести или переименовать турнир, который ещё не начался
about-tournament-start = Начать турнир сейчас
about-tournament-standings = Посмотреть таблицу и свою партию
about-tournament-leave = Покинуть турнир
about-tournament-cancel = Отменить турнир, не называя чемпиона
about-tournament-list = Показать турниры этого сервера
about-tournament-finish = Завершить турнир сейчас и назвать призёров
about-tournament-remove = Исключить игрока из турнира без бана
about-tournament-award = Присудить победу в партии
option-opponent = Выберите соперника. Иначе принять вызов сможет любой
option-rules = Выберите правила
option-points = До скольких очков играть матч из нескольких раундов
option-clock = Выберите, сколько времени у игроков
option-rated = Выберите False, чтобы партия не влияла на рейтинг
option-thread = Играть в новой ветке
option-private = Играть так, чтобы партию видели только вы
option-level = Выберите силу компьютера. По умолчанию — ваш следующий уровень
option-game = Выберите партию, если их у вас несколько
option-game-required = Выберите партию
option-game-latest = Выберите партию. По умолчанию — ваша последняя
option-piece = Укажите клетку фишки, например 12, или ход, например 12-15
option-by = Выберите, по чему сортировать
option-period = Учитывать этот сезон или только этот месяц
option-rules-counted = Учитывать только партии по этим правилам
option-season = Укажите номер одного из прошлых сезонов
option-whose = Выберите игрока. По умолчанию — вы
option-player = Выберите игрока
option-auto-throw = Бросать за вас
option-style = Выберите, как выглядит доска в ваш ход
option-pings = Упоминать вас, когда есть вызов, ваш ход или результат
option-challenges = Разрешить вызывать вас лично
option-language = Выберите язык сообщений, которые видите только вы
option-server-language = Выберите язык сообщений, которые видят все
option-hidden = Выберите False, чтобы снова показывать игрока
option-banned = Выберите False, чтобы снять бан
option-format = Выберите, как подбирать соперников. Обычно это швейцарка
option-tournament-rules = Выберите правила. Обычно это правила сервера, а если их нет — «Быстрая игра»
option-tournament-clock = Выберите время на партию. Обычно это по 5 минут каждому
option-rounds = Задайте число туров в швейцарке
option-name = Дайте турниру название
option-starts = Укажите время начала по-английски, например Friday 19:30 или in 2 hours
option-zone = Укажите часовой пояс, например Europe/Berlin
option-repeat = Повторять каждый день или каждую неделю
option-minutes = Задайте, сколько минут длится арена. Обычно 40
option-tournament = Выберите турнир
option-winner = Выберите победителя
option-at = Укажите время суток, например 09:00. По умолчанию — сейчас
option-off = Выберите True для отключения
choice-swiss = Швейцарка
choice-knockout = На выбывание
choice-arena = Арена
choice-round-robin = Круговой турнир
choice-daily = каждый день
choice-weekly = каждую неделю
choice-rating = рейтинг
choice-skill = точность
choice-wins = победы
choice-points = очки
choice-puzzles = серия в задачах
choice-season = этот сезон
choice-automatic = автоматически
choice-month = этот месяц

## The terminal

terminal-welcome = Сенет: проведите фишки от 1 до 30 и выведите их с доски.
    Введите { $learn } для уроков, { $help } для справки или { $quit }, чтобы выйти. Любое слово в [скобках] тоже можно ввести.
terminal-resuming = Продолжаем партию { $game }. Чтобы сдаться, введите { $resign }.
terminal-goodbye = Всё сохранено в { $file }. Та же команда продолжит незаконченную партию.
terminal-saved = Сохранено как { $file }
terminal-not-saved = Не удалось сохранить { $file }: { $error }
terminal-throw = Enter — бросок
terminal-move = Ваш ход (латинская буква или клетки, например 12-15)
terminal-continue = Enter — дальше
terminal-next = Что дальше
