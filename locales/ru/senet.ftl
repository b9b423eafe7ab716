### Russian, model-translated from the English catalogue.
###
### throw: бросок, бросать
### sticks: палочки
### pale side: светлая сторона
### piece: фишка
### pawn: пешка
### square: клетка
### move/step: ход, ходить
### pair: пара
### block: блок
### swap: обмен, меняться местами
### capture: взятие, взять
### drown: тонуть
### bear off: выводить (с доски), выход
### home: старт (in backgammon дом is the finish, and here it names the houses)
### safe square: безопасная клетка
### game: партия
### round: раунд (of a match), тур (of a tournament)
### match: матч
### rating: рейтинг
### tournament: турнир
### Swiss: швейцарка
### knockout: на выбывание
### forfeit: техническое поражение
### bye: пропуск тура
### Rebirth: Дом Возрождения
### Happiness: Дом Счастья
### the water: вода
### Three Truths: Дом Трёх Истин
### Re-Atoum: Дом Ра-Атума
### Horus: Дом Гора
### you: вы (usual in board games, and it has no gender)

## Shared words

language-name = Русский
side-dark = Тёмные
side-light = Светлые
# OUTDATED former-player = Бывший игрок
anyone = кто угодно
no-name = (без имени)
level-novice = Новичок
level-scribe = Писец
level-pharaoh = Фараон
clock-5m-3s = по 5 минут плюс 3 секунды на ход
clock-15m-5s = по 15 минут плюс 5 секунд на ход
clock-2m = 2 минуты на ход
clock-10m = 10 минут на ход
clock-1h = 1 час на ход
clock-1d = 1 день на ход
clock-3d = 3 дня на ход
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
step-in-words = { $from } на { $to }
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
percent = { $whole },{ $tenth }%
page-of = Страница { $page } из { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } мин)
rated = на рейтинг
unrated = без рейтинга
# OUTDATED unrated-no-server = без рейтинга: для него нужен бот на сервере
unrated-daily-limit = без рейтинга: дневной лимит ваших встреч ({ $limit }) исчерпан

## Buttons. Keep them very short: a phone fits two or three on a line.

button-accept = Принять
button-decline = Отклонить
button-throw = Бросить
button-auto-on = Авто: да
button-auto-off = Авто: нет
button-more = Ещё
button-hint = Подсказка
# OUTDATED button-bring-down = Доску вниз
button-how-to-play = Как играть
button-resign = Сдаться
button-keep-playing = Играть дальше
button-rematch = Реванш
button-review = Разбор
button-replay = Повтор
# OUTDATED button-mistakes = Главные ошибки
button-see-in-replay = Открыть в повторе
button-download = Скачать
button-previous = Назад
button-next = Далее
button-first = Начало
button-last = Конец
button-back-by = Назад на { $count }
button-forward-by = Вперёд на { $count }
button-learn = Обучение
button-begin-lessons = Первый урок
button-play-computer = Игра с компьютером
button-challenge-anyone = Открытый вызов
button-rules = Правила
button-other-rules = Другие правила
button-commands = Команды
button-share = Поделиться
button-try-puzzles = Задачи дня
button-throws = Броски
button-forget-me = Забыть меня
button-cancel = Отмена
button-start-season = Начать сезон { $season }
button-join = Записаться
button-leave = Выйти
button-start = Начать
button-standings = Таблица
button-cancel-tournament = Отменить турнир
button-void = Аннулировать
button-auto-throw-on = Включить автобросок
button-auto-throw-off = Выключить автобросок
button-pings-on = Включить упоминания
button-pings-off = Выключить упоминания
button-challenges-on = Разрешить вызовы
button-challenges-off = Запретить вызовы
button-language = Язык
button-style-tiles = Вид: плитки
button-style-unicode = Вид: эмодзи
button-style-text = Вид: текст
button-step-drowns = { $step } утонет

## A challenge

challenge-to-someone = { $opponent }, { $challenger } вызывает вас на партию в сенет.
challenge-to-anyone = { $challenger } хочет сыграть в сенет. Принять вызов может любой.
challenge-goal = Проведите фишки по 30 клеткам и выведите их с доски.
# OUTDATED challenge-either = На выбор: { $usual } или { $quick }.
# OUTDATED challenge-match = Матч до { $points ->
# OUTDATED     [one] { $points } очка
# OUTDATED    *[other] { $points } очков
# OUTDATED   }. За раунд дают около 4 очков; время указано для одного раунда.
challenge-thread = в ветке
# OUTDATED challenge-lapses = истекает { $when }
challenge-no-thread = Я не могу создать здесь ветку, так что партия останется в этом канале.
challenge-declined = { $challenger }, { $opponent } отклоняет ваш вызов.
challenge-withdrawn = { $challenger } отменяет вызов.
# OUTDATED challenge-lapsed = { $challenger }: вызов остался без ответа.
challenge-accepted = { $challenger }, { $opponent } принимает ваш вызов: партия { $game } началась.
thread-name = Сенет, партия { $game }
thread-playing = { $challenger } и { $opponent } играют партию { $game } в ветке { $thread }.
thread-won = { $winner } побеждает, { $loser } проигрывает: { $thread }.
thread-void = { $challenger } и { $opponent }: партия в ветке { $thread } аннулирована.

## The board. The three headings must fit on one line beside a name.

board-to-throw = { $name } бросает
board-to-throw-again = { $name }: ещё бросок
board-to-move = { $name } ходит
board-text-to-throw = { $name }, у вас { $side }. Ваш бросок.
board-text-to-move = { $name }, у вас { $side }. Ваш ход.
# OUTDATED board-off = { $name } ✓{ $off }
# OUTDATED throw-sticks-in-words = На палочках { $count }
throw-die-in-words = На кубике { $count }
# OUTDATED throw-split-in-words = На коротких палочках { $short }, на длинных { $long }
throw-left = остаток { $count }
throw-again = и ещё бросок
throw-backward = вперёд хода нет
# OUTDATED throw-whole = сыграйте целиком
board-choices = Можно сыграть { $steps }.
board-match = Раунд { $round }, матч до { $points }: { $name } { $score }, { $other } { $against }
board-game = № { $game }
board-deadline = срок: { $when }
board-clock-ends = { $when }
board-no-reminders = без напоминаний: мне нельзя сюда писать
board-last-warning = Последнее предупреждение: время истекает { $when }.
position-side = { $owner }: { $squares }; выведено: { $off }.
position-owner = { $side }, { $name }
position-no-pieces = фишек нет
position-at-home = { $count } на старте
position-house = { $square } ({ $house })
which-step = Это может быть { $steps }. Какой ход выбрать?

## What a step would do, in a word or two. These go in brackets after it.

outlook-backward = назад
outlook-swap = обмен
outlook-capture = взятие
outlook-drown = утонет
outlook-again = ещё бросок
outlook-safe = безопасно
# OUTDATED outlook-then = затем на { $count }
step-with-notes = { $step } ({ $notes })

## What happened. $throw is a count, and $play is one or more steps.

# OUTDATED told-throw-off = { $name } выбрасывает 1 раньше соперника и начинает: { $step }.
told-coin = По жребию начинает { $name }.
told-play = { $name } бросает { $throw }: { $play }
# OUTDATED told-play-with-waste = { $name } бросает { $throw }: { $play }; остаток { $left } сыграть нельзя
# OUTDATED told-blank = { $name } бросает 0 и пропускает ход
told-pass = { $name } бросает { $throw }: хода нет. { $obstacle }
told-stuck = { $name } не может ходить ни при каком броске. { $obstacle }
told-round-won = { $name } выводит последнюю фишку.
told-backward = вперёд хода нет
told-compelled = бросок играется целиком
told-swap = обмен
told-capture = взятие
told-again = ещё бросок
told-drown = утонула: назад на { $square }
told-drown-home = утонула: назад на старт
told-drown-taken = утонула; клетка 15 занята, поэтому назад на { $square }
# OUTDATED more-title = Последние ходы партии { $game }

## The end

# OUTDATED won = { $winner } побеждает: { $points ->
# OUTDATED     [one] { $points } очко
# OUTDATED     [few] { $points } очка
# OUTDATED    *[other] { $points } очков
# OUTDATED   }
won-by-resignation = { $loser } сдаётся.
won-on-time = { $loser } проигрывает по времени.
# OUTDATED won-round = { $winner } берёт раунд { $round }: { $points ->
# OUTDATED     [one] { $points } очко
# OUTDATED     [few] { $points } очка
# OUTDATED    *[other] { $points } очков
# OUTDATED   }
# OUTDATED won-unplayed = { $winner }: техническая победа, без рейтинга.
# OUTDATED won-by-no-show = { $loser } не делает первый ход и исключается из жеребьёвки. В швейцарку можно записаться снова.
# OUTDATED void = { $challenger } и { $opponent }: партия аннулирована.
void-by-admin = Это решение администратора.
# OUTDATED void-on-time = Один из игроков так и не пришёл.
void-unplayed = Она закончилась, не начавшись.
rating-change = { $name }: рейтинг { $rating } ({ $change })
# OUTDATED resign-void = Сдаться в партии { $game } (соперник: { $other })? Игра ещё не началась, так что партия будет аннулирована.
resign-match = Сдаться в партии { $game } (соперник: { $other })? Вы проиграете весь матч.
resign-game = Сдаться в партии { $game } (соперник: { $other })? Вам засчитают поражение.
resigned = Вы сдались в партии { $game }.

## Help

help-senet = Сенет — древнеегипетская игра-гонка для двоих: бросайте палочки и выведите свои фишки с доски раньше соперника.
# OUTDATED help-new = Впервые играете? Уроки займут 3 минуты, а «Быстрая» партия — от { $shortest } до { $longest }.
help-commands = Команды

## Lessons. The learner plays Dark, and $you and $them are the two sides' pieces.

lessons-title = Учимся играть в сенет
lessons-history = Египтяне играли в сенет 5000 лет назад, а Тутанхамона похоронили вместе с его досками.
# OUTDATED lessons-reconstructed = Древние правила утеряны, поэтому играем по современным реконструкциям.
# OUTDATED lessons-length = { $count ->
# OUTDATED     [one] { $count } урок
# OUTDATED     [few] { $count } урока
# OUTDATED    *[other] { $count } уроков
# OUTDATED   }, по одному ходу в каждом.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } вы · { $them } соперник
lesson-sides-in-words = У вас { $you }.
lesson-try-again = { $why } Попробуйте ещё раз.
lessons-done = Вот и вся наука. Сыграем по-настоящему?

lesson-track = Путь
# OUTDATED lesson-track-task = Фишки идут змейкой от 1 до 30. Сколько выпало светлых палочек, на столько клеток идёт фишка.
# OUTDATED     Проведите фишку с 9 за поворот.
lesson-track-wrong = Это другая фишка. Ваша фишка на 9 — в верхнем ряду справа.
lesson-track-right = Верно. Средний ряд идёт справа налево, а нижний снова поворачивает.
lesson-again = Ещё бросок
# OUTDATED lesson-again-task = Выпало 1, 4 или 6 — бросайте ещё раз. Ни одной светлой палочки — это 6.
# OUTDATED     Подтяните последнюю фишку.
# OUTDATED lesson-again-wrong = Эта фишка ушла дальше. Последняя стоит на 12.
lesson-again-right = Верно, и в партии вас ждал бы ещё бросок. А после 2 или 3 ход переходит к сопернику.
# OUTDATED lesson-swap = Обмен
# OUTDATED lesson-swap-task = Встаньте на фишку соперника, и фишки поменяются местами.
# OUTDATED     Найдите обмен.
lesson-swap-wrong = Эта клетка пуста. Ищите фишку соперника на две клетки впереди.
lesson-swap-right = Верно. Вы продвинулись, а фишка соперника вернулась на 18.
lesson-pair = Пары
# OUTDATED lesson-pair-task = Две фишки одного цвета подряд — это пара, с ними меняться нельзя.
# OUTDATED     Поменяйтесь с одиночной фишкой.
lesson-pair-wrong = Эта клетка пуста. Одиночная фишка стоит на 22.
# OUTDATED lesson-pair-right = Верно. На 26, 28 и 29 в безопасности даже одиночная фишка.
lesson-block = Блоки
# OUTDATED lesson-block-task = Три ваши фишки подряд — это блок, сопернику через него не пройти.
# OUTDATED     Постройте свой блок.
# OUTDATED lesson-block-wrong = Так ваша пара распадётся. Подведите к ней третью фишку.
# OUTDATED lesson-block-right = Верно. Теперь сопернику не пройти через 11, 12 и 13.
lesson-backward = Ход назад
# OUTDATED lesson-backward-task = Если ни одна фишка не может идти вперёд, придётся ходить назад.
# OUTDATED     Отступите и составьте пару.
# OUTDATED lesson-backward-wrong = Так обе фишки останутся поодиночке. Ходите той, что на 16.
# OUTDATED lesson-backward-right = Верно. А если ходить совсем нечем, вы просто пропускаете ход.
lesson-water = Вода
# OUTDATED lesson-water-task = Клетка 27 — вода. Попав туда, фишка тонет и возвращается на 15.
# OUTDATED     Не намочите фишки.
lesson-water-wrong = Эта фишка утонет и вернётся на 15.
# OUTDATED lesson-water-right = Верно. Но если другого хода нет, придётся идти в воду.
lesson-off = Выход с доски
# OUTDATED lesson-off-task = Пройдя дальше 30, фишка выходит с доски. Кто первым выведет все фишки, тот и победил.
# OUTDATED     Выведите одну.
# OUTDATED lesson-off-wrong = Эта фишка останется на доске. А фишке на 29 хватит и 2.
# OUTDATED lesson-off-right = Верно. На остаток броска ходит другая фишка. Пока у вас есть фишка в верхнем ряду, выводить нельзя.

## The rules. Each rule set has a name, and the five topics from "-throw" to "-off".

topic-goal = Гонка
topic-throw = Броски
topic-move = Ходы
topic-attack = Атака
topic-water = Вода
topic-off = Победа
# OUTDATED rules-goal = Проведите { $pieces ->
# OUTDATED     [one] { $pieces } фишку
# OUTDATED     [few] { $pieces } фишки
# OUTDATED    *[other] { $pieces } фишек
# OUTDATED   } от клетки 1 до 30 и выведите с доски. Побеждает тот, кто первым выведет все.
rules-track = Путь идёт змейкой через три ряда по десять клеток.
rules-block-example = Здесь { $them } держат блок на 17, 18 и 19.
rules-attack-example = Здесь { $them } стоят парой на 18 и 19, а на 23 — одиночная фишка.
# OUTDATED rules-points = Победитель получает 1 очко за каждую фишку соперника в нижнем ряду и 3 — за каждую в других рядах.
# OUTDATED rules-choose = Подлинные правила сенета утеряны. Вот современные варианты и время на партию:

rules-classic = Классика
# OUTDATED rules-classic-throw = Бросьте четыре палочки и сосчитайте светлые. Ни одной — это 6.
# OUTDATED     Выпало 1, 4 или 6 — бросайте ещё раз.
# OUTDATED rules-classic-move = Ходите одной фишкой ровно на выпавшее число. Нельзя вставать на свою фишку и проходить через блок — три фишки соперника подряд.
# OUTDATED     Если хода вперёд нет, нужно ходить назад. Если нет и его, ход переходит к сопернику.
# OUTDATED rules-classic-attack = Встаньте на одиночную фишку соперника, и фишки поменяются местами.
# OUTDATED     Нельзя атаковать пару, а также фишку на 26, 28 или 29.
# OUTDATED rules-classic-water = Попав на 27, фишка тонет. Она возвращается на 15, а если там занято — на первую свободную клетку от начала пути.
# OUTDATED rules-classic-off = Чтобы вывести фишку, пройдите дальше 30. В верхнем ряду при этом не должно быть ваших фишек. На остаток броска ходит другая фишка.

rules-classic-die = Классика с кубиком
# OUTDATED rules-classic-die-throw = Бросьте один кубик, на котором не выпадает 5.
# OUTDATED     Выпало 1, 4 или 6 — бросайте ещё раз.
# OUTDATED rules-classic-die-move = { rules-classic-move }
# OUTDATED rules-classic-die-attack = { rules-classic-attack }
# OUTDATED rules-classic-die-water = { rules-classic-water }
# OUTDATED rules-classic-die-off = { rules-classic-off }

rules-quick = Быстрая
# OUTDATED rules-quick-throw = { rules-classic-throw }
# OUTDATED rules-quick-move = { rules-classic-move }
# OUTDATED rules-quick-attack = { rules-classic-attack }
# OUTDATED rules-quick-water = { rules-classic-water }
# OUTDATED rules-quick-off = { rules-classic-off }

rules-valentino = Валентино
# OUTDATED rules-valentino-throw = Бросьте три короткие и две длинные палочки и сосчитайте светлые. Ни одной — пропуск хода.
# OUTDATED     Ходите одной пешкой на всю сумму или двумя: одной — на число с коротких палочек, другой — с длинных. Если можно, сыграйте бросок целиком, иначе — большее из чисел.
# OUTDATED rules-valentino-move = Пешки ждут на старте, в верхнем ряду, и входят в игру на клетку с номером 10 плюс выпавшее число. Ходят только вперёд; если ход есть, он обязателен.
# OUTDATED     Клетку 15 не перескочить: каждая пешка должна встать точно на неё. Ход на 15 или 26 даёт ещё бросок.
# OUTDATED rules-valentino-attack = Встаньте на одиночную пешку соперника, чтобы взять её: она вернётся на старт.
# OUTDATED     Нельзя брать пару, а также пешку на 15, 26, 28, 29 или 30.
# OUTDATED rules-valentino-water = Попав на 27, пешка тонет и возвращается на старт.
# OUTDATED rules-valentino-off = Чтобы вывести пешку, нужно точное число: 5 с клетки 26, 3 с 28, 2 с 29 или 1 с 30.

rules-valentino-equal = Валентино, равные палочки
# OUTDATED rules-valentino-equal-throw = Бросьте пять палочек и ходите одной пешкой на число светлых. Ни одной — пропуск хода.
# OUTDATED rules-valentino-equal-move = { rules-valentino-move }
# OUTDATED rules-valentino-equal-attack = { rules-valentino-attack }
# OUTDATED rules-valentino-equal-water = { rules-valentino-water }
# OUTDATED rules-valentino-equal-off = { rules-valentino-off }

rules-kendall = Кендалл
# OUTDATED rules-kendall-throw = Бросьте четыре палочки и сосчитайте светлые. Ни одной — это 5.
# OUTDATED     Выпало 1, 4 или 5 — бросайте ещё раз.
# OUTDATED rules-kendall-move = { rules-classic-move }
# OUTDATED rules-kendall-attack = Встаньте на одиночную фишку соперника, и фишки поменяются местами.
# OUTDATED     Пару атаковать нельзя. Безопасных клеток нет.
# OUTDATED rules-kendall-water = Клетку 26 не перескочить: каждая фишка должна встать точно на неё.
# OUTDATED     Попав на 27, фишка тонет. Она возвращается на 15, а если там занято — на ближайшую свободную клетку с меньшим номером.
# OUTDATED rules-kendall-off = Чтобы вывести фишку, нужно точное число: 5 с клетки 26, 3 с 28, 2 с 29 или 1 с 30. Других ходов у фишки на 28, 29 или 30 нет.

## Hints, and why a play is best

hint-best = Сыграйте { $play }.
# OUTDATED hint-chances = Варианты и ваши шансы на победу:
reason-wins = Этот ход приносит победу.
# OUTDATED reason-drowns = Тонуть обидно, но позади от этой фишки больше пользы.
reason-bears-off = Этот ход выводит фишку с доски.
# OUTDATED reason-captures = Пешка соперника вернётся на старт.
# OUTDATED reason-swaps-ahead = Обмен отбрасывает фишку соперника назад.
reason-extra-throw = Этот ход даёт ещё бросок.
reason-makes-block = Получается блок, через который сопернику не пройти.
reason-makes-pair = Получается пара, которую нельзя атаковать.
reason-reaches-safety = Фишка встаёт на безопасную клетку.
reason-avoids-water = Так вы не попадаете в воду.
# OUTDATED reason-leaves-waters-reach = Фишка уходит туда, где вода ей не грозит.
reason-keeps-block = Так ваш блок остаётся целым.
reason-keeps-pair = Так ваша пара остаётся целой.
reason-leaves-first-row = Фишка уходит из верхнего ряда.
reason-escapes = Под ударом остаётся меньше фишек.
reason-keeps-safety = Так фишка остаётся на безопасной клетке.
# OUTDATED reason-keeps-from-water = Так фишка не подходит опасно близко к воде.
# OUTDATED reason-brings-up-last = Этот ход подтягивает вашу последнюю фишку.
reason-leads = Ваша передняя фишка приближается к выходу.
reason-judgement = Явной причины нет, но так ваши фишки стоят лучше всего.

## The daily puzzles, and the lobby

puzzle-heading = Задача { $number } из { $count } · { $date }
puzzle-task = У вас { $side }. Найдите лучший ход: попытка одна.
puzzle-solved = Верно: лучший ход — { $play }.
puzzle-missed = Не совсем: лучший ход — { $play }.
puzzle-yours = ваш выбор
puzzle-score = Решено { $solved } из { $count }
puzzle-streak = Серия в задачах: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
  } · рекорд: { $best }
# OUTDATED puzzle-next = Новые задачи { $when }
puzzle-shared = { $name } · задачи по сенету, { $date }
lobby-challenges = Ждут соперника
# OUTDATED lobby-tournaments = Идёт запись
lobby-entrants = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
  }
lobby-games = Можно посмотреть
lobby-empty = Сейчас здесь никто не играет. Начните первыми!

## Reviews

# OUTDATED review-key = Удача — сколько шансов на победу из 100 дали или отняли палочки. На графике — шансы игрока { $name }; цифры — главные ошибки.
review-chart = График шансов на победу в партии { $game }, бросок за броском; игрок — { $name }. В начале { $first }%, по ходу игры от { $lowest }% до { $highest }%, в конце { $last }%.
# OUTDATED review-flawless = Заметных ошибок не было.
mistake-heading = Ошибка { $number } из { $count }
# OUTDATED mistake-cost = Этот ход стоил { $cost } шансов на победу.

## Replays and lists of games

replay-heading = Партия { $game } · { $page } из { $pages }
replay-goes-on = Партия продолжается.
replay-record = Запись партии { $game }.
replay-no-log = Ходы партии { $game } не сохранены.
# OUTDATED games-heading = Партии: { $name }
# OUTDATED games-none = Здесь их пока нет.
# OUTDATED games-key = В { $replay } и { $review } можно указать номер партии.
games-against = соперник: { $other }
games-between = { $challenger } и { $opponent }
progress-challenge = вызов
progress-under-way = идёт
# OUTDATED progress-to-play = пора ходить
# OUTDATED progress-waiting = ход соперника
progress-void = аннулирована
progress-won = победа
progress-won-by-resignation = победа: соперник сдался
progress-won-on-time = победа по времени
progress-lost = поражение
# OUTDATED progress-resigned = сдана
progress-lost-on-time = поражение по времени

## Leaderboards and statistics

leaderboard-rating = Лидеры по рейтингу
leaderboard-wins = Лидеры по победам
leaderboard-points = Лидеры по очкам
season = сезон { $season }
leaderboard-empty = Здесь пока пусто. Сыграйте партию на рейтинг, чтобы попасть в таблицу.
leaderboard-key-rated = рейтинг, победы-поражения, очки
leaderboard-key = победы-поражения, очки
# OUTDATED leaderboard-placing = Пока без места (меньше { $games ->
# OUTDATED     [one] { $games } партии
# OUTDATED    *[other] { $games } партий
# OUTDATED   } на рейтинг)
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
leaderboard-own-placing = { $name }, ещё { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[other] { $games } партий
  } на рейтинг — и вы получите место.
leaderboard-absent = Вас нет в этой таблице.
# OUTDATED stats-heading = Статистика: { $name }
# OUTDATED stats-none = Здесь пока нет завершённых партий.
stats-rating = Рейтинг { $rating }
stats-rank = { $rank }-е место в сезоне
# OUTDATED stats-placing = пока без места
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
stats-winning = Побед подряд: { $count } · рекорд: { $best }
# OUTDATED stats-losing = Поражений подряд: { $count } · рекорд побед: { $best }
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
throws-key = Даже с честными палочками примерно 1 число из 20 выходит за пределы нормы.

## Tournaments. Two names and a link share a line, so keep the lines of a round very short.

tournament-untitled = Турнир по сенету
# OUTDATED tournament-swiss = Все играют каждый тур, а соперники подбираются по очкам.
# OUTDATED tournament-swiss-rounds = Все играют { $rounds ->
# OUTDATED     [1] один тур
# OUTDATED     [one] до { $rounds } тура
# OUTDATED    *[other] до { $rounds } туров
# OUTDATED   } с соперниками, близкими по очкам.
tournament-knockout = Проигравший выбывает.
tournament-nobody-yet = Пока никто не записался.
tournament-entrants = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[other] { $count } игроков
  }: { $names }
# OUTDATED tournament-how-it-starts = Турнир начинает { $name } или администратор; игроков нужно от { $fewest } до { $most }. Иначе он отменится { $when }.
tournament-round = Тур { $round } из { $rounds }
tournament-games-left = ещё { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
  }
tournament-pairing = { $name } — { $other }
tournament-game = партия { $game }
tournament-beat = { $winner } 1:0 { $loser }
tournament-forfeited = { $winner } 1:0 { $loser } (техн.)
# OUTDATED tournament-both-absent = { $name } и { $other } выбыли
tournament-key-swiss = очки, затем очки соперников
tournament-key-knockout = выигранные туры
tournament-note-bye = пропуск
tournament-note-left = уход
tournament-note-absent = неявка
tournament-note-out = вылет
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
# OUTDATED tournament-own-absent = Вы не явились на партию и не получите соперника, пока не запишетесь снова.
tournament-own-out = Вы выбыли из этого турнира.
tournament-own-left = Вы покинули турнир.
# OUTDATED tournament-finished = Итоги после { $rounds ->
# OUTDATED     [one] { $rounds } тура
# OUTDATED    *[other] { $rounds } туров
# OUTDATED   }
tournament-cancelled = Турнир отменён.
# OUTDATED tournament-lapsed = Турнир не начали вовремя, и он отменён.
tournament-call = { $name } и { $other }, ваша турнирная партия готова.
tournament-first-move = Сделайте первый ход за { $minutes ->
    [one] { $minutes } минуту
    [few] { $minutes } минуты
   *[other] { $minutes } минут
  }, иначе — техническое поражение.
tournament-first-move-in-time = Сделайте первый ход, пока не вышло время, иначе — техническое поражение.
tournament-champion = { $name } — чемпион!
tournament-no-champion = Турнир закончился без чемпиона.
# OUTDATED tournament-created = Запись на ваш турнир открыта. Запишитесь и сами, если хотите играть, и начните его, когда все соберутся.
tournament-joined = Вы записаны. О каждой вашей партии я объявлю в этом канале или его ветке.
# OUTDATED tournament-joined-again = Вы снова в игре со следующего тура.
# OUTDATED tournament-started = Турнир начался. Каждый тур начинается сам, как только закончится предыдущий.
tournament-confirm-leaving = Покинуть турнир? Если вы сейчас играете в нём партию, вам засчитают поражение. Вернуться будет нельзя, но прежние результаты сохранятся.
# OUTDATED tournament-confirm-cancelling = Отменить турнир? Чемпиона не будет. Партии, где оба игрока уже сделали ход, продолжатся, остальные будут аннулированы.

## Settings, and being forgotten

settings-heading = Ваши настройки
settings-saved = Настройки сохранены
settings-auto-throw-on = Палочки за вас бросаю я.
settings-auto-throw-off = Палочки вы бросаете сами.
settings-style-tiles = Доска рисуется плитками.
settings-style-unicode = Доска рисуется обычными эмодзи.
settings-style-text = Доска описывается словами, для чтения с экрана.
settings-pings-on = Я упоминаю вас, когда есть вызов, ваш ход или результат.
# OUTDATED settings-pings-off = Я никогда вас не упоминаю.
settings-challenges-on = Вас можно вызывать лично.
settings-challenges-off = Вас нельзя вызывать лично.
settings-language-chosen = Я говорю с вами по-русски.
settings-language-automatic = Я говорю с вами на языке вашего Discord, если знаю его.
# OUTDATED forget-confirm = Вы сдадите текущие партии, отмените вызовы и покинете турниры, а ваши ID, имя, настройки, рейтинги и статистика будут стёрты на всех серверах. Результаты соперников и уже отправленные сообщения останутся. Паузы между вызовами и решения администраторов тоже сохранятся на время, но без вашего имени. Отменить это нельзя.
forgotten = Готово: я больше не знаю, кто вы. Начать заново можно в любой момент.
language-choose = На каком языке с вами говорить?
cancelled = Ничего не изменилось.

## Admins

admin-defaults = Если в вызове не указано иное, правила здесь — { $rules }, время — { $time }.
admin-defaults-either = Если в вызове не указано иное, правила здесь — { $usual } или { $quick } на выбор соперника, время — { $time }.
admin-language = Язык общих сообщений здесь: { $language }.
admin-language-automatic = Сообщения партии пишутся на общем языке игроков, а если его нет — на языке сервера.
admin-voided = Партия { $game } аннулирована и никому не засчитывается.
admin-confirm-void = Аннулировать партию { $game } (победа: { $winner }, поражение: { $loser })? Победа, очки и изменения рейтинга будут сняты. Отменить это нельзя.
admin-void-replayed = В турнире эти двое сыграют заново.
# OUTDATED admin-void-stands = Этот тур уже закончен, поэтому в турнире результат остаётся в силе.
admin-banned = { $name } больше не может участвовать в вызовах и турнирах этого сервера. Снять запрет: { $undo }.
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
season-podium-empty = Таблица лидеров в нём осталась пустой.

## Refusals: the cause, and what to do instead

apology = Извините, у меня что-то пошло не так. Ваши партии целы: попробуйте чуть позже.
trouble-busy = У меня сейчас слишком много дел, и ход не сделан. Попробуйте чуть позже.
trouble-not-shown = Discord не показал мой ответ. { $command } покажет, что сейчас в вашей партии.
trouble-stopping = Мне пришлось перезапуститься, не закончив. Попробуйте через минуту.
refused-self = Себя вызвать нельзя. Укажите кого-то ещё или попробуйте { $command }.
refused-bot = Другие боты в сенет не играют. Сыграть со мной: { $command }.
refused-rated-computer = Партии со мной идут без рейтинга. Уберите { $rated }.
refused-private-thread = У личной партии не может быть ветки. Уберите { $private } или { $thread }.
refused-unseen-here = Эту беседу больше никто не видит, так что принять вызов некому. Вызовите соперника на сервере или в личных сообщениях с ним либо сыграйте со мной: { $command }.
refused-forced-private = Здесь мои ответы видите только вы, так что принять вызов некому. Вызовите соперника в личных сообщениях с ним или на сервере, куда меня добавили. А здесь работает { $command }.
refused-unseen-by = { $name } не видит этот канал. Отправьте вызов в общем для вас канале или в вашей личной переписке.
refused-closed = { $name } не принимает личные вызовы, но может вызвать вас или принять открытый вызов.
refused-already-challenged = Вызов уже отправлен, { $name } пока не отвечает. Дождитесь ответа или отмените вызов: { $command }.
# OUTDATED refused-paused = Ваш прошлый вызов этому игроку ({ $name }) ни к чему не привёл. Новый можно отправить { $when }.
refused-too-many-challenges = У вас { $limit ->
    [one] { $limit } вызов
    [few] { $limit } вызова
   *[other] { $limit } вызовов
  } без ответа, и это предел. Сначала отмените один; список — в { $command }.
refused-too-many-games = { $name } уже играет { $limit ->
    [one] { $limit } партию
    [few] { $limit } партии
   *[other] { $limit } партий
  }, и это предел. Сначала одна должна закончиться.
refused-already-playing = Вы уже играете друг с другом партию { $game } в этом канале. Её покажет { $command }.
# OUTDATED refused-own-challenge = Это ваш вызов, и принять его должен кто-то другой. Если отклонить, он отменится.
refused-not-your-challenge = Этот вызов не для вас. Создайте свой: { $command }.
refused-nothing-to-decline = Этот вызов открыт для всех, отклонять его не нужно.
refused-not-open = Этот вызов уже не действует.
refused-opponent-gone = Этот игрок больше не играет в сенет. Найдите другого: { $command }.
refused-banned = По решению администратора { $name } не может участвовать в вызовах и турнирах этого сервера.
refused-no-game = У вас здесь нет текущей партии. Начните новую: { $challenge } или { $computer }.
# OUTDATED refused-game-elsewhere = В этом канале у вас нет текущей партии. { $command } с номером партии перенесёт её сюда:
refused-which-game = Какая партия? Укажите её номер в параметре { $option }:
refused-no-such-game = Здесь нет партии { $game }. Партия видна только там, где её играли; список ваших — в { $command }.
refused-no-finished-game = У вас здесь пока нет завершённых партий.
refused-unreadable = Извините, партия { $game } не читается, и её пришлось отложить. Она ничему не мешает, можно начать новую.
refused-not-your-game = Эту партию играют двое других. Начните свою: { $command }.
# OUTDATED refused-other-conversation = Партия { $game } идёт в другой беседе. Играйте там; { $command } работает откуда угодно.
# OUTDATED refused-changed = Партия тем временем ушла вперёд, поэтому ничего не сделано. { $command } покажет, что в ней сейчас.
refused-not-accepted = Партия { $game } — это вызов, который ещё не принят.
refused-not-finished = Партия { $game } ещё не закончена.
refused-never-played = Партия { $game } — это вызов, который так и не приняли.
refused-over = Партия { $game } окончена. Начните новую: { $command }.
refused-already-void = Партия { $game } уже аннулирована.
refused-not-your-turn = Сейчас не ваша очередь: ходит { $other }.
# OUTDATED refused-throw-first = Сначала сделайте бросок: { $command }.
refused-already-thrown = Вы уже сделали бросок.
# OUTDATED refused-unreadable-step = Не могу разобрать этот ход. Укажите клетку от 1 до 30 или две, например 12-15.
# OUTDATED refused-no-such-step = Такого хода сейчас нет.
# OUTDATED refused-ambiguous = Под это подходит несколько ходов.
# OUTDATED refused-hint = Подсказки есть только в игре с компьютером. Зато { $command } разберёт любую законченную партию.
# OUTDATED refused-too-long = Партия слишком длинная для разбора: предел — { $limit ->
# OUTDATED     [one] { $limit } ход
# OUTDATED     [few] { $limit } хода
# OUTDATED    *[other] { $limit } ходов
# OUTDATED   }. Но { $command } покажет её целиком.
refused-still-busy = Я ещё работаю над вашими прошлыми запросами. Дождитесь ответов и попробуйте снова.
refused-busy = У меня сейчас очень много дел. Попробуйте чуть позже.
# OUTDATED refused-puzzle-tried = Единственная попытка в этой задаче уже использована. Продолжить: { $command }.
# OUTDATED refused-puzzle-expired = Это задача другого дня. Сегодняшние покажет { $command }.
# OUTDATED refused-server-only = Это работает только на сервере, а в личных сообщениях недоступно.
refused-rating-per-season = Рейтинг считается за весь сезон и по всем правилам. Для месяца или одного варианта правил выберите { $wins } или { $points }.
refused-month-with-season = Таблица бывает либо за месяц, либо за сезон. Уберите { $period } или { $season }.
refused-no-such-season = На этом сервере идёт сезон { $season }, так что выберите от 1 до { $season }.
refused-needs-manage-server = Для этого нужно право «Управлять сервером».
refused-season-changed = С тех пор сезон уже сменился, поэтому ничего не сделано.
refused-tournament-needs-server = Турниры проводятся на сервере Discord, куда меня добавили.
refused-tournament-cannot-post = Мне нельзя писать в этот канал, так что я не смогу объявлять туры. Выберите другой или попросите администратора разрешить мне просматривать этот и отправлять в него сообщения.
refused-tournament-one-here = В этом канале уже есть турнир: его покажет { $command }. В другом канале можно провести ещё один.
refused-tournament-name = В названии турнира может быть не больше { $limit ->
    [one] { $limit } символа
   *[other] { $limit } символов
  }.
# OUTDATED refused-tournament-rounds = В турнире на выбывание число туров зависит от числа игроков. Уберите { $option }.
# OUTDATED refused-tournament-none = В этом канале нет турнира. Создайте его: { $command }.
refused-tournament-full = Мест больше нет: предел — { $limit ->
    [one] { $limit } игрок
    [few] { $limit } игрока
   *[other] { $limit } игроков
  }.
refused-tournament-entered = Вы уже участвуете в этом турнире.
refused-tournament-not-entered = Вы не участвуете в этом турнире.
# OUTDATED refused-tournament-left = Вы покинули этот турнир, и вернуться нельзя.
# OUTDATED refused-tournament-not-organiser = Начать или отменить турнир может только его создатель или администратор.
refused-tournament-too-few = Для турнира нужно хотя бы { $fewest ->
    [one] { $fewest } игрок
    [few] { $fewest } игрока
   *[other] { $fewest } игроков
  }. Подождите, пока запишутся ещё.
# OUTDATED refused-tournament-started = Этот турнир уже начался. Следить за ним: { $command }.
refused-tournament-over = Этот турнир окончен. Создайте новый: { $command }.
refused-unknown-press = Я не знаю такого варианта. { $command } снова покажет вашу партию.
refused-unknown-command = Я не знаю такой команды. Список — в { $command }.
refused-bad-option = Параметр { $option } не указан, или его значение не подходит.

## Why a step is not allowed

illegal-none-at-home = У вас нет фишек на старте.
illegal-no-piece = На клетке { $square } нет вашей фишки.
# OUTDATED illegal-split-count = Пешка ходит ровно на { $short }, на { $long } или на их сумму, { $total }.
# OUTDATED illegal-count = Фишка ходит ровно на выпавшее число, то есть на { $count }.
illegal-forward-first = Назад ходят, только когда ни одна фишка не может идти вперёд.
# OUTDATED illegal-never-backward = По этим правилам пешки не ходят назад.
# OUTDATED illegal-already-moved = Эта пешка уже сыграла одно число этого броска.
# OUTDATED illegal-whole-throw = Бросок нужно сыграть целиком, а после такого хода это не выйдет.
# OUTDATED illegal-larger-count = Сыграть можно только одно из чисел, поэтому играется большее.

## What is in a piece's way. These also explain a pass to both players, so they address nobody.

bar-must-stop = Фишка должна встать точно на { $square }.
bar-exact-count = Для выхода с клетки { $square } нужно ровно { $count }.
# OUTDATED bar-first-row = Выводить нельзя, пока есть фишка в верхнем ряду.
# OUTDATED bar-below-start = Дальше клетки 1 отступать некуда.
# OUTDATED bar-own-piece = На { $square } стоит фишка того же цвета.
bar-safe-square = Фишка на { $square } стоит на безопасной клетке.
bar-pair = Пару на { $first }-{ $last } атаковать нельзя.
bar-block = Мешает блок на { $first }-{ $last }.

## Descriptions of commands and their options: at most 100 characters each

about-senet = Сенет, древнеегипетская игра-гонка
about-senet-admin = Управление сенетом на этом сервере
about-help = Впервые здесь? Начните с этого
about-learn = Освоить сенет за три минуты, прямо в игре
# OUTDATED about-puzzle = Три новые задачи каждый день
about-lobby = Найти, с кем сыграть или что посмотреть
about-challenge = Вызвать друга или любого желающего
about-computer = Сыграть с компьютером
about-throw = Бросить палочки
about-move = Сделать ход
# OUTDATED about-board = Снова показать вашу доску здесь
about-resign = Сдаться или отменить вызов
# OUTDATED about-hint = Подсказка в игре с компьютером
# OUTDATED about-review = Удача и мастерство в сыгранной партии
# OUTDATED about-replay = Просмотреть партию по ходам
# OUTDATED about-leaderboard = Лучшие игроки сервера
# OUTDATED about-stats = Рейтинг и результаты игрока
# OUTDATED about-games = Партии игрока
about-settings = Посмотреть или изменить настройки
about-forget-me = Стереть все данные о вас
about-rules = Прочитать правила
# OUTDATED about-defaults = Посмотреть или задать правила, время и язык по умолчанию
about-void = Аннулировать партию, даже законченную
about-hide = Скрыть игрока из таблиц лидеров или вернуть в них
about-season = Начать новый рейтинговый сезон
# OUTDATED about-ban = Запретить игроку вызовы и турниры здесь или снять запрет
# OUTDATED about-tournament = Провести турнир в этом канале
# OUTDATED about-tournament-create = Открыть запись на турнир
# OUTDATED about-tournament-start = Закрыть запись и начать первый тур
# OUTDATED about-tournament-standings = Текущий тур, таблица и ваша партия
about-tournament-leave = Покинуть турнир
# OUTDATED about-tournament-cancel = Отменить турнир
# OUTDATED option-opponent = С кем играть (по умолчанию — с кем угодно)
# OUTDATED option-rules = Какие правила
# OUTDATED option-points = До скольких очков играть матч (раунд приносит около 4)
# OUTDATED option-clock = Сколько времени у игроков
# OUTDATED option-rated = Учитывать ли в таблицах лидеров (по умолчанию — да)
# OUTDATED option-thread = Играть в отдельной ветке
# OUTDATED option-private = Партию видите только вы
# OUTDATED option-level = Сила игры (по умолчанию — Писец)
# OUTDATED option-game = Какая партия, если у вас их несколько
# OUTDATED option-game-required = Какая партия
# OUTDATED option-game-latest = Какая партия (по умолчанию — ваша последняя)
# OUTDATED option-piece = Клетка фишки, например 12, или ход, например 12-15
# OUTDATED option-by = По чему сортировать
# OUTDATED option-period = Какие партии учитывать
# OUTDATED option-rules-counted = Учитывать только эти правила
# OUTDATED option-season = Номер одного из прошлых сезонов
# OUTDATED option-whose = Какой игрок (по умолчанию — вы)
# OUTDATED option-player = Какой игрок
option-auto-throw = Бросать палочки за вас
# OUTDATED option-style = Как выглядит доска в ваш ход
option-pings = Упоминать вас, когда есть вызов, ваш ход или результат
option-challenges = Разрешить вызывать вас лично
# OUTDATED option-language = Язык того, что видите только вы
# OUTDATED option-server-language = Язык общих сообщений
# OUTDATED option-hidden = False вернёт игрока в таблицы
# OUTDATED option-banned = False снимет запрет
# OUTDATED option-format = Как подбирать соперников (по умолчанию — швейцарка)
# OUTDATED option-tournament-rules = Какие правила (по умолчанию — Быстрая)
# OUTDATED option-tournament-clock = Сколько времени у игроков (по умолчанию — по 5 минут). С днями на ход получится лига
# OUTDATED option-rounds = Число туров швейцарки (по умолчанию — сколько нужно для одного победителя)
# OUTDATED option-name = Название турнира
choice-swiss = Швейцарка
choice-knockout = На выбывание
choice-rating = рейтинг
choice-wins = победы
choice-points = очки
# OUTDATED choice-season = сезон
choice-automatic = автоматически
choice-month = этот месяц

## The terminal. $learn, $help, $quit and $resign are words to type.

terminal-welcome = Сенет: проведите фишки от 1 до 30 и выведите их с доски.
    Введите { $learn } для уроков, { $help } для справки или { $quit }, чтобы выйти. Любое слово в [скобках] тоже можно ввести.
terminal-resuming = Продолжаем партию { $game }. Чтобы сдаться, введите { $resign }.
terminal-goodbye = Всё сохранено в { $file }. Та же команда продолжит незаконченную партию.
terminal-saved = Сохранено как { $file }
terminal-not-saved = Не удалось сохранить { $file }: { $error }
terminal-throw = Enter — бросок
# OUTDATED terminal-move = Ваш ход (латинская буква или, например, 12-15)
terminal-continue = Enter — дальше
terminal-next = Что дальше
