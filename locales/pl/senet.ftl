### Polish, model-translated from the English catalogue.
###
### The player is "ty". Verbs about people are in the present tense or impersonal, so that none
### needs a gender. A name stands as a subject or after a colon, so that none is declined.
###
### piece: pionek
### square: pole (safe: bezpieczne)
### row: rząd
### sticks: patyczki (pale: jasne)
### throw: rzut, rzucać (a number: wyrzucić)
### move: ruch, przesunąć pionek
### turn: tura
### attack: atak, atakować
### swap: zamiana
### capture: bicie, zbić
### pair: para
### block: blokada
### drown: tonąć
### bear off: zdjąć (off: meta)
### home: baza
### opponent: rywal
### game: partia
### round: runda
### match: mecz
### rule set: wariant (rules: zasady)
### challenge: wyzwanie
### resign: poddać partię
### void: unieważnić
### forfeit: walkower
### rating: ranking (rated: rankingowa, unrated: towarzyska)
### leaderboard: tabela
### standings: klasyfikacja
### hint: porada
### review: analiza
### replay: powtórka
### puzzle: zadanie
### streak: seria
### ping: powiadomienie
### ban: zakaz udziału
### join: dołączyć
### leave: opuścić
### cancel a tournament: odwołać
### pause: przerwa
### bye: wolny los
### best move: najlepszy ruch (finest move: popisowy ruch)
### choice that mattered: istotny wybór
### skill: trafność
### star: gwiazdka
### call for a game: wołać, wołanie (call back to a tournament: zapraszać)
### reminder: przypomnienie, przypominać
### direct message: wiadomość prywatna
### league: liga
### reserve: rezerwa

## Shared words

language-name = Polski
side-dark = Ciemne
side-light = Jasne
former-player = (były gracz)
anyone = ktokolwiek
no-name = (bez nazwy)
level-novice = Nowicjusz
level-scribe = Skryba
level-pharaoh = Faraon
clock-5m-3s = po 5 minut, plus 3 sekundy za ruch
clock-15m-5s = po 15 minut, plus 5 sekund za ruch
clock-2m = 2 minuty na ruch
clock-10m = 10 minut na ruch
clock-1h = 1 godzina na ruch
clock-1d = 1 dzień na ruch
clock-3d = 3 dni na ruch
duration-days = { $count ->
    [one] { $count } dzień
   *[other] { $count } dni
  }
duration-hours = { $count ->
    [one] { $count } godzina
    [few] { $count } godziny
   *[many] { $count } godzin
  }
duration-minutes = { $count ->
    [one] { $count } minuta
    [few] { $count } minuty
   *[many] { $count } minut
  }
style-tiles = rysowane kafelki
style-unicode = zwykłe emoji
style-text = tekst, dla czytników ekranu
house-15 = Odrodzenie
house-26 = Szczęście
house-27 = woda
house-28 = Trzy Prawdy
house-29 = Re-Atum
house-30 = Horus
place-home = baza
place-off = meta
typed-home = baza, bazy
typed-off = meta, metę, mete, mety, z planszy, za planszę, za plansze, poza planszę, poza plansze
typed-to = na, do
typed-filler = z, ze, od, pole, pola, pionek, pionkiem
step-in-words = z { $from } na { $to }
step-from-home-in-words = z bazy na { $to }
step-off-in-words = z { $from } na metę
steps-in-order = { $first }, potem { $second }
no-move = brak ruchu
month = { $month ->
    [1] styczeń
    [2] luty
    [3] marzec
    [4] kwiecień
    [5] maj
    [6] czerwiec
    [7] lipiec
    [8] sierpień
    [9] wrzesień
    [10] październik
    [11] listopad
   *[12] grudzień
  } { $year }
date = { $day } { $month ->
    [1] sty
    [2] lut
    [3] mar
    [4] kwi
    [5] maja
    [6] cze
    [7] lip
    [8] sie
    [9] wrz
    [10] paź
    [11] lis
   *[12] gru
  } { $year }
time-as-read = { $weekday ->
    [1] poniedziałek
    [2] wtorek
    [3] środa
    [4] czwartek
    [5] piątek
    [6] sobota
   *[7] niedziela
  }, { $date }, { $time } ({ $zone })
percent = { $whole },{ $tenth }%
page-of = Strona { $page } z { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } min)
rated = rankingowa
unrated = towarzyska
rated-within-limit = rankingowa, do { $limit } dziennie z tą samą osobą
unrated-no-server = towarzyska: ranking działa tylko na serwerach, na które mnie dodano
unrated-daily-limit = towarzyska: wasz dzisiejszy limit partii rankingowych ({ $limit }) jest wyczerpany

## Buttons

button-accept = Przyjmij
button-decline = Odrzuć
button-throw = Rzuć
button-auto-on = Auto: tak
button-auto-off = Auto: nie
button-more = Inne
button-hint = Porada
button-show-hint = Pokaż poradę
button-bring-down = Wyślij planszę ponownie
button-how-to-play = Jak grać
button-resign = Poddaj partię
button-keep-playing = Graj dalej
button-go-back = Nie, wstecz
button-rematch = Rewanż
button-review = Analiza
button-replay = Powtórka
button-mistakes = Znajdź lepsze ruchy
button-finest = Popisowy ruch
button-show-answer = Pokaż odpowiedź
button-previous-mistake = Poprzedni błąd
button-next-mistake = Następny błąd
button-see-in-replay = Zobacz w powtórce
button-compare-moves = Porównaj
button-download = Pobierz
button-previous = Wstecz
button-next = Dalej
button-first = Początek
button-last = Koniec
button-back-by = Wstecz o { $count }
button-forward-by = Dalej o { $count }
button-learn = Ucz się, grając
button-learn-rules = Nauka: { $rules }
button-begin-lessons = Pierwsza lekcja
button-play-computer = Graj z komputerem
button-play-friend = Graj ze znajomym
button-play-me = Zagraj ze mną
button-call-me = Wołaj mnie do gry
button-stop-calls = Nie wołaj mnie
button-stop-all-calls = Nie wołaj nigdzie
button-remind-me = Przypominaj mi
button-stop-reminders = Nie przypominaj
button-next-game = Następna partia
button-lessons = Nauka
button-play-level = Graj: { $level }
button-play-rules = Graj: { $rules }
button-show-game = Pokaż partię { $game }
button-my-games = Moje partie
button-throw-for-me = Rzucaj za mnie
button-challenge-anyone = Otwarte wyzwanie
button-rules = Zasady
button-other-rules = Inne warianty
button-commands = Polecenia
button-share = Udostępnij
button-try-puzzles = Dzisiejsze zadania
button-yesterdays-puzzles = Wczorajsze zadania
button-practice = Trenuj na starych zadaniach
button-play = Graj
button-throws = Rzuty
button-forget-me = Usuń moje dane
button-start-season = Rozpocznij sezon { $season }
button-join = Dołącz
button-pause = Przerwa
button-here = Jestem
button-leave = Opuść turniej
button-start = Rozpocznij
button-standings = Klasyfikacja
button-results = Partie
button-by-rating = Ranking
button-by-skill = Trafność
button-by-wins = Wygrane
button-by-puzzles = Zadania
button-cancel-tournament = Odwołaj turniej
button-finish-tournament = Zakończ teraz
button-tournaments = Wszystkie turnieje
button-void = Unieważnij
button-auto-throw-on = Włącz autorzut
button-auto-throw-off = Wyłącz autorzut
button-pings-on = Włącz powiadomienia
button-pings-off = Wyłącz powiadomienia
button-challenges-on = Zezwól na wyzwania
button-challenges-off = Odrzucaj wyzwania
button-call-backs-on = Znów zapraszaj
button-call-backs-off = Nie zapraszaj mnie
button-language = Język
button-style-tiles = Użyj kafelków
button-style-unicode = Użyj emoji
button-style-text = Użyj tekstu
button-step-drowns = { $step } tonie
button-step-then-drowns = { $step } · następny tonie

## A challenge

challenge-to-someone = { $opponent }, { $challenger } wyzywa cię na partię Seneta.
challenge-to-anyone = { $challenger } chce zagrać w Seneta. Każdy może przyjąć wyzwanie.
challenge-goal = To wyścig: przeprowadź pionki przez 30 pól i zdejmij je z planszy.
challenge-either = Aby przyjąć, wybierz wariant.
challenge-match = Mecz wygrywa ten, kto pierwszy zdobędzie { $points } pkt. Zwycięzca rundy dostaje 1 lub 3 pkt za każdy pionek, który został rywalowi. Podany czas dotyczy jednej rundy.
challenge-thread = w wątku
challenge-lapses = wygasa { $when }
challenge-no-thread = Nie mogę tu otworzyć wątku, więc partia zostaje na tym kanale.
challenge-declined = { $challenger }, { $opponent } odrzuca twoje wyzwanie.
challenge-withdrawn = { $challenger } wycofuje wyzwanie.
challenge-lapsed = { $challenger }, twoje wyzwanie wygasło bez odpowiedzi.
challenge-accepted = { $challenger }, { $opponent } przyjmuje twoje wyzwanie: zaczyna się partia { $game }.
challenge-waits = { $challenger } czeka na partię z tobą: { $link }
friend-choose = Z kim chcesz zagrać? Opublikuję twoje wyzwanie na tym kanale.
friend-placeholder = Wybierz znajomego
call = { $names }: wołam zgodnie z prośbą o wieści o tutejszych partiach.
calls-made = { $count ->
    [0] Twoje wyzwanie jest otwarte. Nie mam teraz kogo zawołać.
    [one] Twoje wyzwanie jest otwarte. Wołam jedną osobę.
    [few] Twoje wyzwanie jest otwarte. Wołam { $count } osoby.
   *[many] Twoje wyzwanie jest otwarte. Wołam { $count } osób.
  }
calls-meanwhile = Czekając, możesz zagrać z komputerem.
calls-on = Powiadomię cię, gdy ktoś na tym kanale zechce zagrać, najwyżej raz na { $hours } godz. Za każdym razem wołam do { $players } osób, według kolejki. Jeśli zignorujesz wołanie { $limit } razy z rzędu, przestanę.
calls-barred = Masz wyłączone powiadomienia lub wyzwania, więc nie mogę cię wołać, dopóki nie zezwolisz na jedne i drugie w { $command }.
calls-off = Od teraz nie wołam cię do gry na tym kanale.
calls-off-everywhere = Od teraz nie wołam cię do gry na żadnym kanale.
thread-name = Senet, partia { $game }
thread-playing = { $challenger } i { $opponent } grają partię { $game } w wątku { $thread }.
thread-won = { $winner } wygrywa, a { $loser } przegrywa w wątku { $thread }.
thread-void = Partia w wątku { $thread } ({ $challenger } i { $opponent }) jest unieważniona.

## The board

board-to-throw = Rzuca { $name }
board-to-throw-again = { $name }: rzuć ponownie
board-to-move = Ruch ma { $name }
board-text-to-throw = { $name }, twój kolor to { $side }. Twój rzut.
board-text-to-move = { $name }, twój kolor to { $side }. Twój ruch.
board-off = { $name } 🏁{ $off }
throw-sticks-in-words = Patyczki pokazują { $count }
throw-die-in-words = Kostka pokazuje { $count }
throw-split-in-words = Krótkie patyczki pokazują { $short }, a długie { $long }
throw-left = reszta: { $count }
throw-again = potem kolejny rzut
throw-backward = nie da się naprzód
throw-whole = nic nie może przepaść
throw-made = { $name }: { $sticks }
board-by-hand = Koniec blisko: rzucaj samodzielnie.
board-choices = Możesz zagrać { $steps }.
board-match = Runda { $round }, do { $points }: { $name } { $score }, { $other } { $against }
board-game = nr { $game }
board-deadline = termin { $when }
board-reserve = twoja rezerwa ({ $reserve }) rusza { $when }
board-on-reserve = twoja rezerwa biegnie, koniec { $when }
board-no-reserve = termin { $when }, już bez rezerwy
board-clock-ends = koniec { $when }
board-no-reminders = bez przypomnień: nie mogę tu pisać
board-last-warning = Ostatnie ostrzeżenie: czas mija { $when }.
board-elsewhere = Ta partia toczy się gdzie indziej: { $link }
board-comes-here = Ta partia toczy się w { $link }. Jeśli zagrasz tutaj, przeniesie się na ten kanał.
position-side = { $owner }: { $squares }; zdjęte: { $off }.
position-owner = { $side }, { $name }
position-no-pieces = brak pionków
position-at-home = { $count } w bazie
position-house = { $square } ({ $house })
which-step = To może oznaczać { $steps }. Który ruch wybierasz?

## What a move would do

outlook-backward = do tyłu
outlook-swap = zamiana
outlook-capture = bicie
outlook-drown = tonie
outlook-again = kolejny rzut
outlook-safe = bezpieczny
outlook-then = reszta: { $count }
outlook-then-drowns = następny ruch do wody
step-with-notes = { $step } ({ $notes })

## What happened

told-throw-off = { $name } wyrzuca pierwszą jedynkę, więc zaczyna ruchem { $step }.
told-coin = Po rzucie monetą zaczyna { $name }.
told-begins = Zaczyna { $name }.
told-begins-with = Zaczyna { $name }. Pierwszy ruch to zawsze { $step }.
told-play = { $name } wyrzuca { $throw }: { $play }
told-moves = { $name }: { $play }
told-moves-and-more = { $name }: { $play } i jeszcze { $count }
told-play-with-waste = { $name } wyrzuca { $throw }: { $play }; reszty ({ $left }) nie da się użyć
told-blank = { $name } wyrzuca 0 i traci turę
told-pass = { $name } wyrzuca { $throw }: brak ruchu. { $obstacle }
told-stuck = { $name } nie ma ruchu przy żadnym rzucie. { $obstacle }
told-round-won = { $name } zdejmuje ostatni pionek.
told-backward = nie da się naprzód
told-compelled = trzeba użyć całego rzutu
told-swap = zamiana
told-capture = bicie
told-again = kolejny rzut
told-drowned = tonie
told-drown = tonie: wraca na { $square }
told-drown-home = tonie: wraca do bazy
told-drown-taken = tonie; 15 zajęte, więc wraca na { $square }
more-title = Ostatnie ruchy w partii { $game }

## The end

won = { $winner } wygrywa, { $loser } przegrywa.
won-match = { $winner } wygrywa mecz, { $loser } przegrywa.
won-with-hints = Wygraj bez porad, aby przejść na następny poziom.
skill-found = { $name }: najlepsze ruchy { $found } z { $choices }
skill-found-before-hint = Przed pierwszą poradą { $name } znajduje { $found } z { $choices } najlepszych ruchów.
skill-key = Liczą się tylko istotne wybory.
skill-loser-better = { $name } przegrywa, ale gra trafniej: najlepsze ruchy { $found } z { $choices }
skill-stars = Gwiazdki za tę partię: { $stars }
stars-in-words = { $count ->
    [one] { $count } gwiazdka
    [few] { $count } gwiazdki
   *[many] { $count } gwiazdek
  }
stars-key = Każdy poziom ma trzy gwiazdki: jedną za wygraną, jedną za znalezienie { $good }% najlepszych ruchów w partii i jedną za { $better }%.
shared-won = { $name } wygrywa w Seneta z komputerem ({ $rules }, poziom { $level }).
shared-won-hinted = { $name } wygrywa w Seneta z komputerem, korzystając z porad ({ $rules }, poziom { $level }).
shared-lost = { $name } gra w Seneta z komputerem i przegrywa ({ $rules }, poziom { $level }).
auto-throw-offer = Mogę rzucać za ciebie. Wtedy tylko wybierasz ruchy.
won-by-resignation = { $loser } poddaje partię.
won-on-time = { $loser } przekracza czas.
won-round = { $winner } wygrywa rundę { $round } i zdobywa { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
   *[many] { $points } punktów
  }
won-unplayed = { $winner } wygrywa walkowerem, więc partia nie liczy się do rankingu.
won-by-no-show = { $loser } nie wykonuje pierwszego ruchu na czas.
won-by-award = Zwycięzcę wskazał organizator, więc partia nie liczy się do rankingu.
won-by-removal = Decyzją organizatora { $loser } nie bierze już udziału w turnieju, więc partia nie liczy się do rankingu.
void = Partia ({ $challenger } i { $opponent }) jest unieważniona: nikomu się nie liczy.
void-by-admin = Unieważnił ją administrator.
void-on-time = Jedna ze stron nie wykonała żadnego ruchu.
void-against-computer = Czas minął, a w grze z komputerem to nie jest przegrana.
void-unreachable = Czas minął, gdy nikt nie mógł tu grać.
void-nobody-came = Nikt się nie zjawił, więc nikt nie dostaje punktu.
void-unplayed = Zakończono ją przed rozpoczęciem gry.
sequel-next-game = Jeśli nie zrobisz przerwy, dostaniesz następną partię, gdy tylko zwolni się rywal.
sequel-join = Kto nie zjawił się na tę partię, nie dostanie kolejnych, dopóki nie dołączy ponownie.
sequel-next-game-or-join = { sequel-join } Kto się zjawił, dostanie następną, gdy tylko zwolni się rywal.
sequel-no-more-games = Arena zaraz się kończy, więc nowych partii nie będzie.
sequel-no-point = Turniej się zakończył, więc ta partia nie daje w nim punktu.
rating-change = { $name }: ranking { $rating } ({ $change })
resign-void = Poddać partię { $game } (rywal: { $other })? Gra się jeszcze nie zaczęła, więc partia nikomu się nie policzy.
resign-match = Poddać partię { $game } (rywal: { $other })? Przegrasz cały mecz.
resign-game = Poddać partię { $game } (rywal: { $other })? Policzy się jako przegrana.
resigned = Poddano partię { $game }.

## Help

help-senet = Senet to wyścig dla dwóch osób, gra ze starożytnego Egiptu: rzucaj patyczkami i zdejmij swoje pionki z planszy szybciej niż rywal.
help-new = Pierwszy raz? Lekcje zajmują trzy minuty, a partia w wariancie Szybkim { $shortest }-{ $longest } min.
help-privacy = Polityka prywatności
help-commands = Polecenia

## Lessons

lessons-title = Nauka Seneta
lessons-history = Egipcjanie grali w Seneta 5000 lat temu, a Tutanchamona pochowano z jego planszami.
lessons-reconstructed = Dawne zasady się nie zachowały, więc te lekcje uczą współczesnego wariantu: { $rules }.
lessons-length = Przed tobą { $count ->
    [one] { $count } lekcja
    [few] { $count } lekcje
   *[many] { $count } lekcji
  }. W każdej wykonasz jeden ruch.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } ty · { $them } twój rywal
lesson-sides-in-words = Twój kolor to { $you }.
lesson-try-again = { $why } Spróbuj jeszcze raz.
lessons-done = Wiesz już wszystko, co trzeba. Czas na prawdziwą partię?
differs-classic = W wariancie Klasycznym ruchy są takie jak w Szybkim, ale każda strona ma pięć pionków, które zaczynają w górnym rzędzie.
differs-valentino = W wariancie Valentino pionki wychodzą z bazy, atak odsyła pionek do bazy, a rzut można podzielić między dwa pionki.
differs-kendall = Wariant Kendall przypomina Klasyczny, ale każdy pionek musi stanąć na polu 26, żadne pole nie jest bezpieczne, a do zdjęcia pionka potrzeba dokładnego rzutu.
lesson-counting-classic = Policz jasne patyczki: o tyle pól przesuwa się pionek. Jeśli żaden nie jest jasny, pionek idzie o 6 pól.
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = Pionek przesuwa się o tyle pól, ile pokazuje kostka.
lesson-counting-kendall = Policz jasne patyczki: o tyle pól przesuwa się pionek. Jeśli żaden nie jest jasny, pionek idzie o 5 pól.
lesson-counting-valentino = Policz jasne patyczki: o tyle pól przesuwa się pionek. Jeśli żaden nie jest jasny, tracisz turę.
lesson-counting-valentino-equal = { lesson-counting-valentino }

lesson-track = Trasa
lesson-track-task = Pionki idą po polach od 1 do 30. Numery na twoich pionkach służą tylko do ich odróżniania.
    Przesuń pionek z pola 9 za zakręt.
lesson-track-wrong = To inny pionek. Twój pionek z pola 9 stoi w górnym rzędzie, po prawej.
lesson-track-right = Dobrze. Środkowy rząd biegnie od prawej do lewej, a w ostatnim trasa znów zawraca.
lesson-again = Kolejny rzut
lesson-again-task = Gdy wyrzucisz 1, 4 lub 6 i wykonasz ruch, rzucasz ponownie.
    Przesuń pionek, który jest najbardziej z tyłu.
lesson-again-wrong = Ten pionek zaszedł dalej. Najbardziej z tyłu jest ten na polu 12.
lesson-again-right = Dobrze. W partii byłby teraz kolejny rzut. Po wyrzuceniu 2 lub 3 tura się kończy.
lesson-swap = Atak
lesson-swap-task = Aby zaatakować pionek rywala, zakończ ruch na jego polu. Oba pionki zamieniają się miejscami.
    Znajdź atak.
lesson-swap-wrong = To pole jest puste. Poszukaj pionka rywala, który stoi dwa pola dalej niż jeden z twoich.
lesson-swap-right = Dobrze. Twój pionek poszedł naprzód, a pionek rywala cofnął się na pole 18.
lesson-pair = Pary
lesson-pair-task = Dwa pionki jednego koloru na polach o kolejnych numerach to para. Pary nie można atakować.
    Zaatakuj samotny pionek.
lesson-pair-wrong = To pole jest puste. Samotny pionek stoi na polu 22.
lesson-pair-right = Dobrze. Trzymaj swoje pionki w parach, a ich też nie da się zaatakować.
lesson-block = Blokady
lesson-block-task = Co najmniej trzy pionki jednego koloru na kolejnych polach to blokada. Druga strona nie może jej przeskoczyć.
    Zbuduj własną blokadę.
lesson-block-wrong = To rozbija twoją parę na polach 11 i 12. Przesuń trzeci pionek na pole 13.
lesson-block-right = Dobrze. Teraz pionek rywala z pola 5 nie przeskoczy twojej blokady na polach 11, 12 i 13.
lesson-backward = Ruch do tyłu
lesson-backward-task = Jeśli żaden z twoich pionków nie może iść naprzód, jeden musi się cofnąć.
    Cofnij pionek tak, aby powstała para.
lesson-backward-wrong = Tak nie powstanie para. Przesuń pionek z pola 16.
lesson-backward-right = Dobrze. Jeśli żaden z twoich pionków w ogóle nie ma ruchu, twoja tura się kończy.
lesson-water = Woda
lesson-water-task = Pole 27 to woda. Pionek, który tam stanie, tonie i wraca na pole 15.
    Wykonaj ruch, który omija wodę.
lesson-water-wrong = Ten pionek by utonął i wrócił na pole 15.
lesson-water-right = Dobrze. Ale jeśli twój jedyny ruch prowadzi do wody, musisz go wykonać. Pola 26, 28 i 29 są bezpieczne: stojącego tam pionka nie można atakować.
lesson-off = Zdejmowanie pionków
lesson-off-task = Przesuń pionek za pole 30, czyli na metę, aby zdjąć go z planszy. Wygrywa ten, kto pierwszy zdejmie wszystkie swoje pionki.
    Zdejmij pionek.
lesson-off-wrong = Ten pionek zostaje na planszy. Twojemu pionkowi z pola 29 wystarczy 2, aby minąć pole 30.
lesson-off-right = Dobrze. Jeśli z rzutu zostaje reszta, przesuwasz o nią inny pionek. Nie możesz zdejmować pionków, dopóki któryś z twoich stoi w górnym rzędzie.
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = Gdy wyrzucisz 1, 4 lub 5 i wykonasz ruch, rzucasz ponownie.
    Przesuń pionek, który jest najbardziej z tyłu.
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = Postój na polu 26
lesson-kendall-stop-task = Każdy pionek musi stanąć dokładnie na polu 26, zanim pójdzie dalej.
    Przesuń pionek na pole 26.
lesson-kendall-stop-wrong = Ten pionek ma daleko do pola 26. Wybierz ten z pola 23.
lesson-kendall-stop-right = Dobrze. Uważaj na pole 27, czyli wodę: pionek, który tam stanie, tonie i wraca na pole 15.
lesson-enter = Wyjście z bazy
lesson-enter-task = Twoje pionki czekają w bazie, w górnym rzędzie, a ścigają się od pola 11 do 30. Po wyrzuceniu 1 pionek wchodzi na pole 11, po wyrzuceniu 2 na pole 12 i tak dalej.
    Wyprowadź pionek z bazy.
lesson-enter-wrong = Ten pionek jest już na trasie. Weź pionek z bazy.
lesson-enter-right = Dobrze. Środkowy rząd biegnie od prawej do lewej, a w ostatnim trasa znów zawraca. Pionki idą tylko naprzód.
lesson-stop = Postój na polu 15
lesson-stop-task = Każdy pionek musi stanąć dokładnie na polu 15, zanim pójdzie dalej.
    Przesuń pionek na pole 15.
lesson-stop-wrong = Ten pionek nie dojdzie do pola 15. Wybierz ten z pola 12.
lesson-stop-right = Dobrze. W partii byłby teraz kolejny rzut: dostajesz go, gdy pionek stanie na polu 15 lub 26.
lesson-capture = Bicie
lesson-capture-task = Zakończ ruch na polu z pionkiem rywala, aby go zbić: zbity pionek wraca do bazy. Dwa pionki jednego koloru na polach o kolejnych numerach to para i nie można ich zbić.
    Zbij samotny pionek.
lesson-capture-wrong = To pole jest puste. Samotny pionek stoi na polu 24.
lesson-capture-right = Dobrze. Pionek rywala musi zacząć od nowa. Na polach 15, 26, 28, 29 i 30 nawet samotny pionek jest bezpieczny.
lesson-split = Krótkie i długie patyczki
lesson-split-task = Możesz przesunąć jeden pionek o cały rzut. Możesz też przesunąć jeden o wynik krótkich patyczków (tu 2), a drugi o wynik długich (tu 1).
    Użyj krótkich patyczków, aby zbić pionek.
lesson-split-wrong = To pole jest puste. Pionek rywala stoi dwa pola dalej niż twój z pola 23.
lesson-split-right = Dobrze. Twój drugi pionek poszedłby teraz o 1, czyli o wynik długich patyczków. Jeśli się da, musisz użyć całego rzutu.
lesson-drown = { lesson-water }
lesson-drown-task = Pole 27 to woda. Pionek, który tam stanie, tonie i wraca do bazy.
    Wykonaj ruch, który omija wodę.
lesson-drown-wrong = Ten pionek by utonął i wrócił do bazy.
lesson-drown-right = Dobrze. Ale jeśli twój jedyny ruch prowadzi do wody, musisz go wykonać.
lesson-exact = { lesson-off }
lesson-exact-task = Pionek, który dojdzie do mety, zdejmujesz z planszy. Potrzeba do tego dokładnego rzutu: 5 z pola 26, 3 z pola 28, 2 z pola 29 lub 1 z pola 30.
    Zdejmij pionek.
lesson-exact-wrong = Ten pionek zostaje na planszy. Który pionek zdejmiesz rzutem równym dokładnie 3?
lesson-exact-right = Dobrze. Wygrywa ten, kto pierwszy zdejmie wszystkie swoje pionki.

## The rules

topic-goal = Wyścig
topic-throw = Rzut
topic-move = Ruch
topic-attack = Atak
topic-water = Woda
topic-off = Wygrana
rules-goal = Przeprowadź { $pieces ->
    [few] swoje { $pieces } pionki
   *[many] swoich { $pieces } pionków
  } trasą do pola 30, a potem zdejmij je z planszy. Wygrywa ten, kto pierwszy zdejmie wszystkie.
rules-track = Trasa wije się przez trzy rzędy po dziesięć pól.
rules-block-example = Tutaj { $them } mają blokadę na polach 17, 18 i 19.
rules-attack-example = Tutaj { $them } mają parę na polach 18 i 19 oraz samotny pionek na polu 23.
rules-points = Zwycięzca dostaje 1 punkt za każdy pionek rywala w dolnym rzędzie i 3 punkty za każdy w dwóch pozostałych rzędach.
rules-choose = Starożytne zasady Seneta się nie zachowały. Oto współczesne warianty wraz z czasem trwania partii:

rules-classic = Klasyczny
rules-classic-throw = Rzuć czterema patyczkami i policz te, które upadły jasną stroną do góry. Jeśli nie ma żadnego, wynik rzutu to 6.
    Gdy wyrzucisz 1, 4 lub 6 i wykonasz ruch, rzucasz ponownie.
rules-classic-move = Przesuń jeden pionek dokładnie o wyrzuconą liczbę pól, ale nigdy na pole z własnym pionkiem. Nie możesz przeskoczyć blokady, czyli co najmniej trzech pionków rywala na kolejnych polach.
    Jeśli masz ruch, musisz go wykonać. Jeśli żaden pionek nie może iść naprzód, jeden musi się cofnąć. Jeśli żaden nie ma ruchu, twoja tura się kończy.
rules-classic-attack = Aby zaatakować samotny pionek rywala, zakończ ruch na jego polu: oba pionki zamieniają się miejscami.
    Nie możesz atakować pary (dwóch pionków jednego koloru na polach o kolejnych numerach) ani pionka na polu 26, 28 lub 29.
rules-classic-water = Pionek, który stanie na polu 27, tonie. Wraca na pole 15, a jeśli jest ono zajęte, na wolne pole najbliższe początku trasy.
rules-classic-off = Przesuń pionek za pole 30, czyli na metę, aby zdjąć go z planszy. Nie możesz tego zrobić, dopóki któryś z twoich pionków stoi w górnym rzędzie. O resztę rzutu musisz przesunąć inny pionek.

rules-classic-die = Klasyczny z kostką
rules-classic-die-throw = Rzuć jedną kostką. Jeśli wypadnie 5, powtórz rzut.
    Gdy wyrzucisz 1, 4 lub 6 i wykonasz ruch, dostajesz kolejny rzut.
rules-classic-die-move = { rules-classic-move }
rules-classic-die-attack = { rules-classic-attack }
rules-classic-die-water = { rules-classic-water }
rules-classic-die-off = { rules-classic-off }

rules-quick = Szybki
rules-quick-throw = { rules-classic-throw }
rules-quick-move = { rules-classic-move }
rules-quick-attack = { rules-classic-attack }
rules-quick-water = { rules-classic-water }
rules-quick-off = { rules-classic-off }

rules-valentino = Valentino
rules-valentino-throw = Rzuć trzema krótkimi i dwoma długimi patyczkami. Każdy jasny liczy się za 1. Jeśli żaden nie jest jasny, tracisz turę.
    Przesuń jeden pionek o sumę albo jeden o wynik krótkich patyczków, a drugi o wynik długich. Jeśli się da, musisz użyć całego rzutu. Jeśli nie, użyj jednej części: większej, o ile masz wybór.
rules-valentino-move = Pionki czekają w bazie, w górnym rzędzie. Po wyrzuceniu 1 pionek wchodzi na pole 11, po wyrzuceniu 2 na pole 12 i tak dalej. Twoje pionki idą tylko naprzód i nigdy na pole z innym twoim pionkiem. Jeśli masz ruch, musisz go wykonać.
    Każdy pionek musi stanąć dokładnie na polu 15, zanim pójdzie dalej. Gdy pionek stanie na polu 15 lub 26, dostajesz kolejny rzut.
rules-valentino-attack = Zakończ ruch na polu z samotnym pionkiem rywala, aby go zbić: zbity pionek wraca do bazy.
    Nie możesz zbić pionka, który należy do pary (dwóch pionków jednego koloru na polach o kolejnych numerach), ani pionka na polu 15, 26, 28, 29 lub 30.
rules-valentino-water = Pionek, który stanie na polu 27, tonie i wraca do bazy.
rules-valentino-off = Aby dojść do mety i zdjąć pionek z planszy, przesuń go dokładnie o 5 z pola 26, o 3 z pola 28, o 2 z pola 29 lub o 1 z pola 30. Tę liczbę mogą też dać same krótkie lub same długie patyczki.

rules-valentino-equal = Valentino, równe patyczki
rules-valentino-equal-throw = Rzuć pięcioma patyczkami i przesuń jeden pionek o tyle pól, ile patyczków jest jasnych. Jeśli żaden nie jest jasny, tracisz turę.
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = Aby dojść do mety i zdjąć pionek z planszy, potrzebujesz dokładnego rzutu: 5 z pola 26, 3 z pola 28, 2 z pola 29 lub 1 z pola 30.

rules-kendall = Kendall
rules-kendall-throw = Rzuć czterema patyczkami i policz te, które upadły jasną stroną do góry. Jeśli nie ma żadnego, wynik rzutu to 5.
    Gdy wyrzucisz 1, 4 lub 5 i wykonasz ruch, rzucasz ponownie.
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = Aby zaatakować samotny pionek rywala, zakończ ruch na jego polu: oba pionki zamieniają się miejscami.
    Nie możesz atakować pary (dwóch pionków jednego koloru na polach o kolejnych numerach). Żadne pole nie jest bezpieczne.
rules-kendall-water = Każdy pionek musi stanąć dokładnie na polu 26, zanim pójdzie dalej.
    Pionek, który stanie na polu 27, tonie. Wraca na pole 15, a jeśli jest ono zajęte, na najbliższe wolne pole o mniejszym numerze.
rules-kendall-off = Aby dojść do mety i zdjąć pionek z planszy, potrzebujesz dokładnego rzutu: 5 z pola 26, 3 z pola 28, 2 z pola 29 lub 1 z pola 30. Pionek na polu 28, 29 lub 30 nie ma innego ruchu.

## Hints

hint-best = Zagraj { $play }.
hint-chances = Twoja szansa na wygraną po każdym z ruchów:
hint-confirm = Pokazać najlepszy ruch? Po poradzie ta partia nie da gwiazdek, a wygrana w niej nie przeniesie cię na następny poziom.
reason-wins = Ten ruch wygrywa partię.
reason-drowns = Utonięcie wygląda źle, ale ten pionek bardziej przyda się z tyłu.
reason-bears-off = Ten ruch zdejmuje pionek z planszy.
reason-captures = Ten ruch odsyła pionek rywala do bazy.
reason-swaps-ahead = Ten ruch atakuje pionek rywala i go cofa.
reason-extra-throw = Ten ruch daje kolejny rzut.
reason-makes-block = Ten ruch tworzy blokadę, której rywal nie przeskoczy.
reason-makes-pair = Ten ruch tworzy parę, której nie można atakować.
reason-reaches-safety = Ten ruch prowadzi na bezpieczne pole.
reason-avoids-water = Ten ruch omija wodę.
reason-leaves-waters-reach = Ten ruch przesuwa pionek, któremu groziło przymusowe wejście do wody.
reason-keeps-block = Ten ruch nie rozbija twojej blokady.
reason-keeps-pair = Ten ruch nie rozbija twojej pary.
reason-leaves-first-row = Ten ruch wyprowadza pionek z górnego rzędu.
reason-escapes = Po tym ruchu mniej pionków jest narażonych na atak.
reason-keeps-safety = Ten ruch zostawia pionek na bezpiecznym polu.
reason-keeps-from-water = Ten ruch omija pole, z którego grozi przymusowe wejście do wody.
reason-brings-up-last = Ten ruch przesuwa pionek, który jest najbardziej z tyłu.
reason-leads = Ten ruch przybliża do mety twój czołowy pionek.
reason-judgement = Nie ma jednego powodu, ale po tym ruchu twoje pionki stoją najlepiej.

## Puzzles and the lobby

puzzle-heading = Zadanie { $number } z { $count } · { $date }
puzzle-task = Twój kolor to { $side }. Znajdź najlepszy ruch: masz jedną próbę.
puzzle-solved = Tak: najlepszy ruch to { $play }.
puzzle-missed = Niestety: najlepszy ruch to { $play }.
puzzle-practice = Trening · zadanie z { $date }
puzzle-practice-task = Twój kolor to { $side }. Znajdź najlepszy ruch: możesz próbować do skutku.
puzzle-try-again = { $play } to nie jest najlepszy ruch. Spróbuj jeszcze raz.
puzzle-yours = twój ruch
puzzle-score = Rozwiązano { $solved } z { $count }
puzzle-streak = Seria zadań: { $days ->
    [one] { $days } dzień
   *[other] { $days } dni
  } · rekord: { $best }
puzzle-next = Następne zadania pojawią się { $when }.
puzzle-mend-streak = Rozwiąż jedno z wczorajszych zadań, aby utrzymać serię.
puzzle-shared = { $name } · Senet: zadania z { $date }
reminder = Czekają na ciebie dzisiejsze zadania z Seneta.
reminder-streak = Twoja seria to { $days ->
    [one] { $days } dzień
   *[other] { $days } dni
  }.
reminder-last = To moje ostatnie przypomnienie, chyba że spróbujesz rozwiązać któreś zadanie.
reminders-begin = Tutaj będę ci przypominać o zadaniach z Seneta.
reminders-on = Od jutra mniej więcej o tej porze wyślę ci wiadomość prywatną, jeśli wcześniej nie spróbujesz rozwiązać zadań z danego dnia. Jeśli zignorujesz ją { $limit } razy z rzędu, przestanę.
reminders-off = Nie będę ci przypominać o zadaniach.
lobby-challenges = Czekają na rywala
lobby-tournaments = Turnieje, do których można dołączyć
lobby-entrants = { $count ->
    [one] { $count } gracz
   *[other] { $count } graczy
  }
lobby-games = Partie do oglądania
lobby-empty = Nikt teraz nie gra na tym kanale. Zacznij ty!
lobby-last-played = Ostatnia partia skończyła się tu { $when }.
lobby-callable = { $count ->
    [0] Jeśli wyślesz otwarte wyzwanie, nie mam teraz kogo zawołać, ale będzie ono tu czekać.
    [one] Jeśli wyślesz otwarte wyzwanie, zawołam jedną osobę.
    [few] Jeśli wyślesz otwarte wyzwanie, zawołam { $count } osoby.
   *[many] Jeśli wyślesz otwarte wyzwanie, zawołam { $count } osób.
  }
daily-heading = Senet: zadania na { $date }
daily-task = Oto trzy pozycje, a w każdej masz jedną próbę. Znajdziesz najlepsze ruchy?
daily-solvers = Te osoby rozwiązały wczoraj co najmniej jedno zadanie:
daily-solver = { $name }, seria: { $days ->
    [one] { $days } dzień
   *[other] { $days } dni
  }
daily-beginners = { $names }: pierwszy dzień serii
daily-others = i jeszcze { $count }
daily-stopped = Od tygodnia nikt tu nie rozwiązuje codziennych zadań, więc przestaję je publikować. Administrator może je wznowić poleceniem { $command }.
daily-on = Od teraz codziennie publikuję zadania na tym kanale. Pierwszy termin: { $time }. Aby to wyłączyć, użyj tego polecenia z opcją { $undo }.
daily-off = Od teraz nie publikuję codziennych zadań na tym serwerze.

## Reviews

review-whose = Czyje ruchy w partii { $game } przeanalizować?
review-heading = Analiza partii { $game } · { $name }
review-no-choices = Nie było ruchu, w którym wybór miałby znaczenie.
review-hinted = Po poradzie ruchy nie są już liczone.
review-finest = { $name }: popisowy ruch to { $play } po wyrzuceniu { $throw }.
review-luck = Więcej szczęścia w rzutach ma { $name }.
review-luck-even = Rzuty nie sprzyjały żadnej ze stron.
review-luck-rounds = W { $count ->
    [one] rundzie
   *[other] rundach
  } { $rounds } więcej szczęścia w rzutach ma { $name }.
review-luck-rounds-even = W { $count ->
    [one] rundzie
   *[other] rundach
  } { $rounds } rzuty nie sprzyjały żadnej ze stron.
review-key = Wykres pokazuje, jaką szansę na wygraną ma { $name } po każdym rzucie. Numery oznaczają najkosztowniejsze błędy.
review-chart = Wykres szansy, jaką { $name } ma na wygranie partii { $game }, rzut po rzucie. Zaczyna się od { $first }%, waha się od { $lowest }% do { $highest }% i kończy na { $last }%.
review-flawless = Nie było kosztownych błędów.
mistake-heading = Kosztowny błąd { $number } z { $count }
mistake-own = Ty ({ $side }) wyrzucasz { $throw } i grasz { $play }.
mistake-theirs = { $name } ({ $side }) wyrzuca { $throw } i gra { $play }.
mistake-task = Znajdź lepszy ruch.
mistake-solved = Tak: { $play } to lepszy ruch.
mistake-improved = { $play } to ruch lepszy, ale nie najlepszy.
mistake-missed = Nie, { $play } to nie jest lepszy ruch.
mistake-best = Najlepszy ruch to { $play }.
mistake-cost = W partii ruch { $play } zmniejszył szansę na wygraną o { $cost }.

## Replays and lists of games

replay-heading = Partia { $game } · { $page } z { $pages }
replay-chance = { $name } ma { $chance }% szans na wygraną
replay-mistake = Ten błąd zmniejszył szansę na wygraną o { $cost }. Najlepszy był ruch { $play }.
replay-chances = Szansa na wygraną, jaką ma { $name } po każdym z ruchów:
replay-played = zagrany
replay-goes-on = Partia toczy się dalej.
replay-record = Zapis partii { $game }.
replay-no-log = Brak zapisanych ruchów partii { $game }.
games-heading = Partie: { $name }
games-none = Nie ma tu jeszcze żadnych partii.
games-key = Aby zobaczyć partię, podaj jej numer w poleceniu { $replay } lub { $review }.
games-against = (rywal: { $other })
games-between = { $challenger } i { $opponent }
progress-challenge = wyzwanie
progress-under-way = w toku
progress-to-play = pora zagrać
progress-waiting = tura rywala
progress-void = unieważniona
progress-won = wygrana
progress-won-by-resignation = wygrana przez poddanie
progress-won-on-time = wygrana na czas
progress-lost = przegrana
progress-resigned = przegrana przez poddanie
progress-lost-on-time = przegrana na czas

## Leaderboards and statistics

leaderboard-rating = Tabela według rankingu
leaderboard-skill = Tabela według trafności
leaderboard-wins = Tabela według wygranych
leaderboard-points = Tabela według punktów
leaderboard-puzzles = Tabela według serii zadań
leaderboard-puzzles-empty = Nikt tu jeszcze nie rozwiązał zadania. Zacznij ty!
leaderboard-key-puzzles = dni z rzędu, najdłuższa seria
leaderboard-skill-empty = Nikogo tu jeszcze nie ma. Rozegraj partię w tym wariancie, z człowiekiem lub komputerem, aby otworzyć tabelę.
leaderboard-key-skill = odsetek znalezionych najlepszych ruchów, potem istotne wybory
leaderboard-skill-placing = Jeszcze bez miejsca (poniżej { $choices } wyborów)
leaderboard-own-skill-placing = { $name }, miejsce w tabeli wymaga { $choices } wyborów, a w ostatnich partiach masz ich { $made }.
latest-games = { $games ->
    [few] ostatnie { $games } partie
   *[many] ostatnich { $games } partii
  } każdego gracza
season = sezon { $season }
leaderboard-empty = Nikogo tu jeszcze nie ma. Rozegraj partię rankingową, aby otworzyć tabelę.
leaderboard-key-rated = ranking, wygrane-przegrane, punkty
leaderboard-key = wygrane-przegrane, punkty
leaderboard-placing = Jeszcze bez miejsca (poniżej { $games } partii rankingowych)
leaderboard-row = { $name }: wygrane { $wins }, przegrane { $losses }, punkty { $points }
leaderboard-own = { $name }, zajmujesz { $rank }. miejsce na { $players }.
leaderboard-own-placing = { $name }, aby dostać miejsce w tabeli, rozegraj jeszcze { $games ->
    [one] jedną partię rankingową
    [few] { $games } partie rankingowe
   *[many] { $games } partii rankingowych
  }.
leaderboard-absent = Nie ma cię w tej tabeli.
stats-heading = Statystyki: { $name }
stats-none = Nie ma tu jeszcze zakończonych partii.
stats-rating = Ranking { $rating }
stats-rank = { $rank }. miejsce w sezonie
stats-placing = jeszcze bez miejsca
stats-record = { $kind }: wygrane { $wins }, przegrane { $losses }
stats-unrated = { $rules }, towarzyskie
stats-computer = Poziom { $level }
stats-hinted = Poziom { $level }, z poradami
stats-rungs = { $rules }: { $rungs }
stats-skill = W { $games ->
    [one] ostatniej partii
   *[other] ostatnich { $games } partiach
  } znaleziono najlepszy ruch w { $share }% wyborów.
stats-improving = To więcej niż we wcześniejszych partiach ({ $before }%).
stats-worsening = To mniej niż we wcześniejszych partiach ({ $before }%).
stats-steady = To tyle samo, co we wcześniejszych partiach.
stats-winning = Seria wygranych: { $count } · rekord: { $best }
stats-losing = Seria przegranych: { $count } · rekord wygranych: { $best }
stats-against-you = Przeciwko tobie: wygrane { $wins }, przegrane { $losses }
stats-titles = Turnieje: wygrane { $titles }, na podium { $podiums }
throws-heading = Rzuty: { $rules }
throws-row = { $count }: wyrzucono { $times ->
    [one] raz
   *[other] { $times } razy
  } (norma: { $low }-{ $high })
throws-key = Przy uczciwych rzutach mniej więcej 1 liczba na 20 wykracza poza normę.

## Tournaments

tournament-untitled = Turniej Seneta
tournament-swiss = Każdy gra w każdej rundzie z kimś, kto ma podobny wynik.
tournament-swiss-rounds = Każdy gra { $rounds ->
    [one] jedną rundę
    [few] { $rounds } rundy
   *[many] { $rounds } rund
  }, zawsze z kimś, kto ma podobny wynik.
tournament-knockout = Kto przegrywa partię, odpada.
tournament-arena = Wygraj jak najwięcej partii w ciągu { $minutes } minut. W każdej chwili możesz dołączyć lub zrobić przerwę.
tournament-round-robin = Każdy gra z każdym raz, runda po rundzie.
tournament-league = Każdy gra z każdym raz. Wszystkie partie zaczynają się jednocześnie.
tournament-nobody-yet = Nikt jeszcze nie dołączył.
tournament-entrants = { $count ->
    [one] { $count } gracz
   *[other] { $count } graczy
  }: { $names }
tournament-starts = Początek: { $time } ({ $when }).
tournament-starts-by-itself = Potrzeba od { $fewest } do { $most } graczy. { $name } lub administrator może rozpocząć turniej wcześniej.
tournament-how-it-starts = { $name } lub administrator rozpoczyna turniej, gdy jest od { $fewest } do { $most } graczy. Inaczej turniej wygasa { $when }.
tournament-round = Runda { $round } z { $rounds }
tournament-next-round = następna { $when }
tournament-bell = Arena kończy się { $when }.
tournament-will-close = W ciągu ostatnich { $minutes } minut nie zaczyna się żadna nowa partia.
tournament-closing = Do końca zostało mniej niż { $minutes } min, więc nowych partii nie będzie.
tournament-short-handed = { $count ->
    [0] Nikogo tu jeszcze nie ma. Gra zacznie się, gdy tylko dołączą dwie osoby.
   *[other] Ktoś czeka na rywala. Dołącz i graj od razu.
  }
tournament-thread-round = Runda { $round }
tournament-games-left = { $count ->
    [one] została { $count } partia
    [few] zostały { $count } partie
   *[many] zostało { $count } partii
  }
tournament-pairing = { $name } – { $other }
tournament-game = partia { $game }
tournament-beat = { $winner } 1:0 { $loser }
tournament-forfeited = { $winner } 1:0 { $loser } (walkower)
tournament-no-show = { $winner } wygrywa: { $loser } się nie zjawia
tournament-both-absent = { $name } – { $other }: nie rozegrano
tournament-key-swiss = punkty, potem punkty rywali
tournament-key-knockout = wygrane rundy
tournament-key-points = punkty
tournament-key-cross = Każdy wiersz to partie jednej osoby z graczami A, B, C itd.: 1 to wygrana, 0 to przegrana, a kropka to partia jeszcze nierozegrana. Na końcu są punkty.
tournament-note-bye = wolny los
tournament-note-left = wycofanie
tournament-note-absent = absencja
tournament-note-out = odpada
tournament-note-paused = przerwa
tournament-row = { $name }: { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
   *[many] { $points } punktów
  }
tournament-own-place = Zajmujesz { $place }. miejsce na { $players } i masz { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
   *[many] { $points } punktów
  }.
tournament-own-game = Gra z tobą { $other }
tournament-own-bye = W tej rundzie masz wolny los: dostajesz punkt bez gry.
tournament-own-waiting = Czekasz na koniec pozostałych partii tej rundy.
tournament-own-done = Wszystkie twoje partie są już rozegrane.
tournament-own-absent = Nie dostaniesz kolejnych partii, dopóki nie dołączysz ponownie.
tournament-own-free = Dostaniesz partię, gdy tylko zwolni się rywal.
tournament-own-out = Odpadasz z tego turnieju.
tournament-own-left = Opuszczono turniej: nie bierzesz już w nim udziału.
tournament-own-removed = Usunięto cię z tego turnieju.
tournament-finished = Klasyfikacja końcowa
tournament-cancelled = Turniej został odwołany.
tournament-lapsed = Nikt nie rozpoczął turnieju na czas, więc turniej wygasł.
tournament-too-few = Turniej się nie odbył, bo dołączyło mniej niż { $fewest } graczy.
tournament-skipped = Turniej się nie odbył, bo nie było mnie w sieci, gdy miał się rozpocząć.
tournament-cut-short = Organizator zakończył turniej przed czasem.
tournament-out-of-pairs = Turniej zakończył się po rundzie { $round } z { $rounds }. Ubyło graczy, a pozostałym nie dało się dobrać rywali bez powtarzania spotkań.
tournament-warning = { $title }: początek { $when }.
tournament-call-back = Kto grał poprzednio, może dołączyć, aby zagrać znowu.
tournament-moved = { $title } ma nowy termin: { $time }. Nadal bierzesz udział, chyba że opuścisz turniej.
tournament-byes = { $names }: w tej rundzie wolny los, czyli punkt bez gry.
tournament-resting = { $name }: w tej rundzie nie grasz.
tournament-removal = { $name }, organizator usunął cię z turnieju: { $title }.
tournament-call = { $name } i { $other }, wasza partia turniejowa jest gotowa.
tournament-first-move = Kto nie wykona pierwszego ruchu w ciągu { $minutes ->
    [one] minuty
   *[other] { $minutes } minut
  }, przegrywa walkowerem.
tournament-first-move-in-time = Kto nie wykona pierwszego ruchu przed upływem swojego czasu, przegrywa walkowerem.
tournament-reserve = Gdy minie twój czas na ruch, zaczyna się odliczanie twojej rezerwy ({ $reserve }). Przegrywasz dopiero wtedy, gdy i ona się skończy.
tournament-say-here = Jeśli to nie twoja tura, wybierz „{ $button }”. Wtedy wygrasz, jeśli rywal się nie zjawi.
tournament-here = Twoja obecność jest odnotowana. Jeśli rywal nie wykona pierwszego ruchu na czas, wygrasz.
tournament-here-move = Twoja tura. Wykonaj pierwszy ruch na czas, inaczej przegrasz walkowerem.
tournament-champion = { $name } wygrywa turniej!
tournament-champions = { $count ->
    [few] { $count } osoby dzielą
   *[many] { $count } osób dzieli
  } pierwsze miejsce!
tournament-no-champion = Turniej zakończył się bez zwycięzcy.
tie-break-opponents = Przy równej liczbie punktów wyżej jest osoba, której rywale zdobyli ich łącznie więcej.
tie-break-losses = Gdy poza tym jest remis, wyżej jest osoba z mniejszą liczbą przegranych.
tie-break-games = Przy równej liczbie punktów zdecydowały bezpośrednie partie.
tournament-next = Następny turniej: { $time }.
tournament-series-stopped = To już drugi raz z rzędu, więc turniej nie będzie się powtarzać.
tournament-series-ends = Turniej nie będzie się powtarzać.
tournament-created = Do twojego turnieju można już dołączać. Jeśli chcesz grać, też dołącz. Rozpocznij go, gdy będą już wszyscy.
tournament-scheduled = Do twojego turnieju można już dołączać. Rozpocznie się sam w terminie: { $time }. Jeśli chcesz grać, też dołącz.
tournament-joined = Dołączasz do turnieju. Powiadomię cię o każdej twojej partii.
tournament-joined-for = Dołączasz do turnieju. Początek: { $time }. Powiadomię cię o każdej twojej partii.
tournament-joined-again = Dołączasz od następnej rundy.
tournament-joined-arena = Dołączasz do areny. Dostaniesz partię, gdy tylko zwolni się rywal.
tournament-pings-anyway = Masz wyłączone powiadomienia, ale w ważnych sprawach tego turnieju i tak cię powiadomię.
tournament-paused = Masz przerwę. Jeśli grasz partię, dokończ ją. Kolejnych nie dostaniesz, dopóki nie dołączysz ponownie.
tournament-started = Turniej się rozpoczął i dalej toczy się sam.
tournament-edited = Turniej został zmieniony, a wszyscy, którzy dołączyli, w nim zostają.
tournament-series-follows = Kolejne turnieje z tego cyklu przesuwają się razem z nim.
tournament-confirm-leaving = Opuścić turniej? Trwające w nim partie przegrasz walkowerem i nie będzie można wrócić. Twoje wcześniejsze wyniki zostają.
tournament-confirm-striking = Opuścić ligę? Trwające w niej partie przegrasz walkowerem i nie będzie można wrócić. Masz za sobą mniej niż połowę swoich partii, więc wszystkie twoje wyniki zostaną skreślone z klasyfikacji.
tournament-confirm-cancelling = Odwołać turniej? Nie będzie zwycięzcy. Partie, w których obie strony wykonały ruch, toczą się dalej, a pozostałe nikomu się nie liczą.
tournament-confirm-finishing = Zakończyć turniej teraz, z podium według obecnej klasyfikacji? Niedokończone partie nie będą się w nim liczyć. Te, w których obie strony wykonały ruch, toczą się dalej, a pozostałe nikomu się nie liczą.
tournament-removed = { $name } nie bierze już udziału w tym turnieju, ale nadal może grać w innych.
tournament-awarded = { $name } wygrywa partię { $game }. Wynik liczy się w turnieju, ale nie do rankingu.
tournaments-heading = Turnieje
tournaments-none = Jeszcze żadnego nie ma. Utwórz turniej poleceniem { $command }.
stage-open = można dołączyć
stage-playing = w toku
stage-finished = zakończony
stage-won = wygrywa { $name }
stage-shared = pierwsze miejsce dzieli { $count } graczy
stage-cancelled = odwołany
stage-not-held = nie odbył się

## Settings

settings-heading = Twoje ustawienia
settings-saved = Zapisano ustawienia
settings-auto-throw-on = Rzucam za ciebie.
settings-auto-throw-off = Rzucasz samodzielnie.
auto-throw-switched-on = Od teraz rzucam za ciebie we wszystkich twoich partiach.
auto-throw-switched-off = Od teraz rzucasz samodzielnie we wszystkich swoich partiach.
settings-style-tiles = Plansza jest rysowana kafelkami.
settings-style-unicode = Plansza jest rysowana zwykłymi emoji.
settings-style-text = Plansza jest opisywana słowami, dla czytników ekranu.
settings-pings-on = Dostajesz powiadomienia o wyzwaniach, swojej turze i wynikach.
settings-pings-off = Dostajesz powiadomienia tylko z turniejów, do których dołączasz.
settings-challenges-on = Inni mogą wysyłać ci imienne wyzwania.
settings-challenges-off = Nikt nie może wysyłać ci imiennych wyzwań.
settings-call-backs-off = Z powtarzanego turnieju dostajesz powiadomienia dopiero po dołączeniu do niego.
settings-language-chosen = Rozmawiam z tobą po polsku.
settings-language-automatic = Rozmawiam z tobą w języku twojego Discorda, jeśli go znam.
settings-language-system = Rozmawiam z tobą w języku twojego komputera, jeśli go znam.
settings-calls-on = Wołam cię do gry na tym kanale.
settings-calls-elsewhere = Wołam cię do gry na { $count ->
    [one] jednym innym kanale
   *[other] { $count } innych kanałach
  }.
settings-reminders-on = Codziennie przypominam ci o zadaniach.
settings-reminders-off = Nie przypominam ci o zadaniach.
forget-confirm = W ten sposób poddasz swoje partie, wycofasz się z wyzwań i turniejów oraz usuniesz swój identyfikator, nazwę, ustawienia, rankingi i statystyki na wszystkich serwerach. Twoi rywale zachowają swoje wyniki, a wysłane już wiadomości zostaną. Jeśli administrator nałożył na ciebie zakaz udziału lub ukrył cię w tabelach albo musisz odczekać przed ponownym wyzwaniem kogoś, ta informacja zostanie na pewien czas, bez twojej nazwy. Usunięcia danych nie można cofnąć.
forgotten = Gotowe: już nie wiem, kim jesteś. W każdej chwili możesz zacząć od nowa.
language-choose = W jakim języku mam z tobą rozmawiać?
cancelled = Niczego nie zmieniono.

## Admins

admin-defaults = Jeśli wyzwanie nie mówi inaczej, gra się tu w wariant { $rules }. Czas: { $time }.
admin-defaults-either = Jeśli wyzwanie nie mówi inaczej, gra się tu w wariant { $usual } lub { $quick }, według wyboru rywala. Czas: { $time }.
admin-language = Język wiadomości publicznych: { $language }.
admin-language-automatic = Wiadomości partii są we wspólnym języku jej graczy, a gdy go brak, w języku serwera.
admin-zone = Wpisywane tu godziny odczytuję w strefie czasowej { $zone }.
admin-no-zone = Ten serwer nie ma jeszcze strefy czasowej.
admin-unset = Aby usunąć ustawienie domyślne, wybierz dla niego „{ $automatic }”. Dla strefy czasowej podaj { $none }.
admin-voided = Partia { $game } jest unieważniona. Nikomu się nie liczy.
admin-confirm-void = Unieważnić partię { $game }, w której { $winner } wygrywa, a { $loser } przegrywa? Znikną ta wygrana, punkty za nią i ewentualna zmiana rankingu. Nie można tego cofnąć.
admin-void-replayed = W turnieju te dwie osoby zagrają ponownie.
admin-void-forfeited = Jednej z tych osób nie ma już w turnieju, więc przegrywa w nim tę partię walkowerem.
admin-void-struck = Partia nie liczy się już w turnieju.
admin-void-stands = Ta runda turnieju już się skończyła, więc w nim wynik nadal się liczy.
admin-banned = { $name } ma zakaz udziału w wyzwaniach i turniejach na tym serwerze. Cofniesz to przez { $undo }.
admin-unbanned = { $name } może brać udział w wyzwaniach i turniejach na tym serwerze.
admin-hidden = { $name } nie pojawia się w tabelach tego serwera, ale nadal może grać. Cofniesz to przez { $undo }.
admin-shown = { $name } pojawia się w tabelach tego serwera.
admin-confirm-season = Rozpocząć sezon { $season }? Wszystkie rankingi zaczną się od nowa, a trwające partie policzą się w nowym sezonie. Stare tabele nadal pokaże { $command }. Nie można tego cofnąć.
admin-season-started = Rozpoczął się sezon { $season }.
season-over = Zakończył się sezon { $ended } i rozpoczął sezon { $season }.
season-podium-row = { $name }: ranking { $rating }, wygrane { $wins }, przegrane { $losses }
season-no-medals = Nikt nie dostaje medalu, bo potrzeba do tego { $games } partii rankingowych.

## Refusals

apology = Przepraszam, coś poszło nie tak po mojej stronie. Twoje partie są bezpieczne: spróbuj ponownie za chwilę.
trouble-busy = Mam teraz za dużo pracy, więc niczego nie zagrano. Spróbuj ponownie za chwilę.
trouble-not-shown = Discord nie wyświetlił mojej odpowiedzi. { $command } pokaże stan twojej partii.
trouble-stopping = Moją pracę przerwał restart. Spróbuj ponownie za minutę.
refused-self = Nie możesz wyzwać siebie. Wskaż kogoś innego lub użyj { $command }.
refused-bot = Inne boty nie grają w Seneta. Aby zagrać ze mną, użyj { $command }.
refused-rated-computer = Partie ze mną są towarzyskie. Pomiń { $rated }.
refused-private-thread = Prywatna partia nie może mieć wątku. Pomiń { $private } lub { $thread }.
refused-unseen-here = Nikt inny nie widzi tej rozmowy, więc nikt nie przyjmie wyzwania. Wyślij je na serwerze lub w wiadomościach prywatnych z tą osobą. Aby zagrać ze mną, użyj { $command }.
refused-forced-private = Tylko ty widzisz tu moje odpowiedzi, więc nikt nie przyjmie wyzwania. Wyślij je w wiadomościach prywatnych z tą osobą lub na serwerze, na który mnie dodano. Tutaj działa { $command }.
refused-unseen-by = { $name } nie widzi tego kanału. Wyślij wyzwanie na wspólnym kanale lub w waszych wiadomościach prywatnych.
refused-closed = { $name } nie przyjmuje imiennych wyzwań, ale może wyzwać ciebie lub przyjąć otwarte wyzwanie.
refused-already-challenged = { $name } ma już twoje wyzwanie. Poczekaj na odpowiedź lub wycofaj je poleceniem { $command }.
refused-paused = { $name }: twoje ostatnie wyzwanie do tej osoby nie zostało przyjęte. Następne możesz wysłać { $when }.
refused-too-many-challenges = Na odpowiedź czeka już tyle twoich wyzwań, na ile pozwala limit ({ $limit }). Najpierw wycofaj jedno; ich listę pokaże { $command }.
refused-too-many-games = { $name } ma już tyle niedokończonych partii, na ile pozwala limit ({ $limit }). Najpierw jedna musi się skończyć.
refused-already-playing = Gracie już ze sobą partię { $game } na tym kanale. Pokaże ją { $command }.
refused-own-challenge = To twoje własne wyzwanie, więc musi je przyjąć ktoś inny. Aby je wycofać, odrzuć je.
refused-not-your-challenge = To wyzwanie jest dla kogoś innego. Wyślij własne poleceniem { $command }.
refused-nothing-to-decline = To wyzwanie jest otwarte dla każdego, więc nie trzeba go odrzucać.
refused-not-open = To wyzwanie jest już nieaktualne.
refused-rematch-elsewhere = Tę partię rozegrano gdzie indziej. Tam poproś o rewanż.
refused-accept-first = Partia zacznie się, gdy przyjmiesz wyzwanie.
refused-no-calls-here = Wołam do gry tylko na kanałach serwera i w jego publicznych wątkach.
refused-game-shared = Ta partia jest już przez ciebie udostępniona.
refused-cannot-write = Discord nie pozwala mi wysyłać ci wiadomości prywatnych, więc nie mogę ci przypominać. Zezwól na wiadomości prywatne z serwera, na który mnie dodano, i spróbuj ponownie.
refused-no-game-waits = Żadna partia teraz na ciebie nie czeka.
refused-opponent-gone = Ta osoba nie gra już w Seneta. Znajdź innego rywala poleceniem { $command }.
refused-banned = Decyzją administratora { $name } ma zakaz udziału w wyzwaniach i turniejach na tym serwerze.
refused-no-game = Nie masz tu trwającej partii. Rozpocznij ją poleceniem { $challenge } lub { $computer }.
refused-game-elsewhere = Nie masz trwającej partii na tym kanale. Aby którąś tu przenieść, podaj jej numer w poleceniu { $command }:
refused-which-game = Która partia? Podaj jej numer w opcji { $option }:
refused-no-such-game = Nie ma tu partii { $game }. Partie innych osób widać tylko na kanale, na którym są rozgrywane.
refused-no-finished-game = Nie masz jeszcze zakończonej partii.
refused-unreadable = Przepraszam, nie mogę odczytać partii { $game }, więc ją odkładam. W niczym nie przeszkadza i możesz rozpocząć nową.
refused-not-your-game = Tę partię grają dwie inne osoby. Rozpocznij własną poleceniem { $command }.
refused-other-conversation = Partia { $game } toczy się w innej rozmowie i tam trzeba ją grać. Aby poddać ją stąd, użyj { $command }.
refused-changed = Stan partii się zmienił, więc niczego nie zrobiono. Obecny pokaże { $command }.
refused-not-accepted = Partia { $game } to wyzwanie, którego jeszcze nie przyjęto.
refused-not-finished = Partia { $game } jeszcze się nie skończyła.
refused-never-played = Partia { $game } była wyzwaniem, którego nie przyjęto.
refused-over = Partia { $game } już się skończyła. Rozpocznij nową poleceniem { $command }.
refused-already-void = Partia { $game } jest już unieważniona.
refused-not-your-turn = To nie twoja tura: teraz gra { $other }.
refused-throw-first = Najpierw musisz rzucić: użyj { $command }.
refused-already-thrown = Rzut masz już za sobą.
refused-unreadable-step = Nie rozumiem tego ruchu. Podaj pole od 1 do 30 albo dwa pola, np. 12-15.
refused-no-such-step = Nie pasuje do tego żaden dozwolony ruch.
refused-ambiguous = To może oznaczać więcej niż jeden ruch.
refused-hint = Porady są tylko w partiach z komputerem. Gdy ta partia się skończy, { $command } pokaże najlepsze ruchy.
refused-too-long = Ta partia jest za długa na analizę: limit ruchów to { $limit }. W całości pokaże ją { $command }.
refused-still-busy = Wciąż pracuję nad twoimi wcześniejszymi prośbami. Poczekaj na odpowiedzi i spróbuj ponownie.
refused-busy = Mam teraz bardzo dużo pracy. Spróbuj ponownie za chwilę.
refused-puzzle-tried = Jedyną próbę w tym zadaniu masz już za sobą. { $command } pokaże, co dalej.
refused-puzzle-expired = Zadania z tamtego dnia są już zamknięte. Dzisiejsze pokaże { $command }.
refused-already-shared = Twój wynik z tego dnia udostępniono już tutaj albo na zbyt wielu kanałach.
refused-streaks-filtered = Seria zadań nie zależy od sezonu ani wariantu. Pomiń { $period }, { $rules } i { $season }.
refused-skill-period = Trafność liczy się z ostatnich partii każdego gracza. Pomiń { $period } i { $season }.
refused-server-only = To działa tylko na serwerze, a nie w wiadomościach prywatnych.
refused-rating-per-season = Ranking obejmuje cały sezon i wszystkie warianty. Dla miesiąca lub jednego wariantu wybierz { $wins } lub { $points }.
refused-month-with-season = Tabela obejmuje albo miesiąc, albo sezon. Pomiń { $period } lub { $season }.
refused-no-such-season = Na tym serwerze trwa sezon { $season }, więc wybierz numer od 1 do { $season }.
refused-needs-manage-server = To wymaga uprawnienia „Zarządzanie serwerem”.
refused-season-changed = Od zadania tego pytania zmienił się sezon, więc niczego nie zrobiono.
refused-daily-cannot-post = Nie mogę pisać na tym kanale. Użyj innego albo pozwól mi wyświetlać ten kanał i wysyłać na nim wiadomości.
refused-time-unreadable = Nie rozumiem tego terminu. Wpisz np. { $soon }, { $weekday } lub { $date }.
refused-time-ambiguous = Tę datę można odczytać na dwa sposoby. Zacznij od roku, np. { $date }.
refused-time-two-ways = To może oznaczać { $one } lub { $other }. Podaj termin, o który ci chodzi.
refused-time-range = Podaj tylko termin rozpoczęcia, np. { $weekday }.
refused-time-no-such-date = Nie ma takiej daty.
refused-time-skipped = Tamtej nocy nie ma takiej godziny, bo zegary przestawia się do przodu.
refused-time-abbreviation = Nie wiem, którą strefę czasową oznacza ten skrót w tamtym dniu. Pomiń go i użyj opcji, np. { $option }.
refused-time-no-hour = Podaj też godzinę, np. { $weekday }.
refused-time-no-zone = Nie znam twojej strefy czasowej. Podaj opcję { $option } lub poproś administratora o ustawienie strefy poleceniem { $command }.
refused-time-unknown-zone = Nie znam tej strefy czasowej. Wybierz jedną z proponowanych, np. { $example }.
refused-time-past = Ten termin już minął.
refused-time-far = Do tego terminu jest więcej niż { $days } dni.
refused-tournament-needs-server = Turnieje rozgrywa się na serwerze Discorda, na który mnie dodano.
refused-tournament-cannot-post = Nie mogę pisać na tym kanale, więc nie mam jak ogłaszać rund. Użyj innego albo poproś administratora, aby pozwolił mi wyświetlać ten kanał i wysyłać na nim wiadomości.
refused-tournament-not-in-thread = Nie mogę pisać w tym prywatnym wątku, więc nie mam jak ogłaszać rund. Oznacz mnie tutaj, aby mnie dodać, i spróbuj ponownie.
refused-tournament-one-here = Na tym kanale jest już turniej. Pokaże go { $command }, a inny kanał może mieć własny.
refused-tournament-name = Nazwa turnieju jest za długa: limit znaków to { $limit }.
refused-tournament-rounds = Liczbę rund można wybrać tylko w systemie szwajcarskim. Pomiń { $option }.
refused-tournament-minutes = Tylko arena trwa ustaloną liczbę minut. Pomiń { $option }.
refused-tournament-slow-arena = Na arenie czas gry musi być liczony w minutach, aby partie kończyły się w porę.
refused-tournament-repeat = Powtarzany turniej musi mieć pierwszy termin. Podaj też { $option }.
refused-tournament-waiting = Na tym serwerze czeka już na swój termin tyle turniejów, na ile pozwala limit ({ $limit }).
refused-tournament-own-waiting = Na swój termin czeka już tyle twoich turniejów, na ile pozwala limit dla osób innych niż administratorzy ({ $limit }).
refused-tournament-no-edit = Wskaż, co zmienić: podaj { $starts }, { $name } lub jedno i drugie.
refused-tournament-which = To może oznaczać kilka turniejów. Wybierz jeden w opcji { $option }.
refused-tournament-none = Nie widzę tu żadnego turnieju. Utwórz go poleceniem { $command }.
refused-tournament-no-game-left = Ostatnie partie turnieju już się zaczęły, więc dla ciebie żadna nie została.
refused-tournament-not-started = Ten turniej się nie rozpoczął, więc nie ma klasyfikacji. Możesz go za to odwołać.
refused-tournament-no-entrant = Tej osoby nie ma w tym turnieju.
refused-tournament-not-awaited = Żaden turniej na tym serwerze nie czeka na wynik tej partii.
refused-tournament-not-in-game = Zwycięzcą musi być jedna z dwóch osób grających tę partię.
refused-tournament-own-game = To rozstrzygnęłoby twoją własną partię. Poproś o to administratora.
refused-tournament-full = W tym turnieju nie ma już miejsc: limit to { $limit } graczy.
refused-tournament-entered = Bierzesz już udział w tym turnieju.
refused-tournament-not-entered = Nie bierzesz udziału w tym turnieju.
refused-tournament-left = Po opuszczeniu tego turnieju nie możesz dołączyć do niego ponownie.
refused-tournament-out = Nie bierzesz już udziału w tym turnieju i nie możesz dołączyć do niego ponownie.
refused-tournament-not-organiser = Może to zrobić tylko twórca turnieju lub administrator.
refused-tournament-too-few = Turniej wymaga co najmniej { $fewest } graczy. Poczekaj, aż dołączą kolejni.
refused-tournament-started = Ten turniej już się rozpoczął. Jego stan pokaże { $command }.
refused-tournament-over = Ten turniej już się zakończył. Utwórz nowy poleceniem { $command }.
refused-outdated-button = Przepraszam, ten przycisk już nie działa. { $command } prowadzi do wszystkiego, co potrafię.
refused-unknown-command = Nie znam tego polecenia. Listę poleceń pokaże { $command }.
refused-bad-option = Brakuje opcji { $option } albo ma ona niedozwoloną wartość.

## Why a move is not allowed

illegal-none-at-home = Nie masz pionka w bazie.
illegal-no-piece = Na polu { $square } nie masz pionka do przesunięcia.
illegal-split-count = Pionek musi się przesunąć dokładnie o { $short }, o { $long } lub o ich sumę, czyli { $total }.
illegal-count = Musisz przesunąć pionek dokładnie o { $count ->
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
  }.
illegal-forward-first = Pionek cofa się tylko wtedy, gdy żaden z twoich nie może iść naprzód.
illegal-never-backward = W tym wariancie pionki nigdy nie chodzą do tyłu.
illegal-already-moved = Ten pionek wykonał już ruch w tym rzucie.
illegal-whole-throw = Musisz użyć całego rzutu, a po tym ruchu nie byłoby to możliwe.
illegal-larger-count = Da się użyć tylko jednej części rzutu, więc musi to być ta większa.

## What is in a piece's way

bar-must-stop = Pionek musi stanąć dokładnie na { $square }.
bar-exact-count = Aby zdjąć pionek z pola { $square }, potrzeba dokładnie { $count }.
bar-first-row = Nie można zdejmować pionków, dopóki ma się własny pionek w górnym rzędzie.
bar-below-start = Żaden pionek nie może cofnąć się dalej niż na pole 1.
bar-own-piece = Na polu { $square } stoi pionek tego samego koloru.
bar-safe-square = Pionek na { $square } stoi na bezpiecznym polu.
bar-pair = Pary na polach { $first }-{ $last } nie można atakować.
bar-block = Drogę zagradza blokada na polach { $first }-{ $last }.

## Commands and their options

about-senet = Zagraj w Seneta, staroegipską grę wyścigową
about-senet-admin = Zarządzaj Senetem na serwerze
menu-challenge = Wyzwij na partię Seneta
about-help = Pierwszy raz? Zacznij tutaj
about-learn = Naucz się Seneta w trzy minuty, grając
about-puzzle = Rozwiąż trzy dzisiejsze zadania
about-lobby = Dołącz do partii lub ją oglądaj
about-challenge = Wyzwij znajomych lub kogokolwiek
about-computer = Zagraj z komputerem
about-throw = Rzuć patyczkami lub kostką
about-move = Przesuń pionek
about-board = Pokaż ponownie swoją planszę na tym kanale
about-resign = Poddaj partię lub wycofaj wyzwanie
about-hint = Poproś o poradę w partii z komputerem
about-review = Znajdź lepsze ruchy w zakończonej partii i zobacz, kto miał szczęście
about-replay = Przejrzyj partię ruch po ruchu
about-leaderboard = Zobacz najlepszych graczy serwera
about-stats = Zobacz ranking i wyniki gracza
about-games = Zobacz listę partii gracza
about-settings = Zobacz lub zmień swoje ustawienia
about-forget-me = Usuń wszystkie zapisane dane o tobie
about-rules = Przeczytaj zasady
about-defaults = Zobacz lub ustaw domyślny wariant, czas gry, język i strefę czasową serwera
about-daily = Codziennie publikuj zadania na tym kanale
about-void = Unieważnij partię, nawet zakończoną
about-hide = Ukryj gracza w tabelach lub pokaż go ponownie
about-season = Rozpocznij nowy sezon rankingowy
about-ban = Zakaż graczowi udziału w tutejszych wyzwaniach i turniejach lub cofnij zakaz
about-tournament = Organizuj turnieje
about-tournament-create = Utwórz turniej, do którego można dołączać
about-tournament-edit = Zmień termin lub nazwę turnieju, który się jeszcze nie rozpoczął
about-tournament-start = Rozpocznij turniej teraz
about-tournament-standings = Zobacz klasyfikację i swoją partię
about-tournament-leave = Opuść turniej
about-tournament-cancel = Odwołaj turniej, bez zwycięzcy
about-tournament-list = Zobacz turnieje tego serwera
about-tournament-finish = Zakończ turniej teraz, z podium
about-tournament-remove = Usuń gracza z turnieju, bez zakazu udziału
about-tournament-award = Zdecyduj, kto wygrywa partię
option-opponent = Wybierz rywala. Bez tego każdy może przyjąć wyzwanie
option-rules = Wybierz wariant
option-points = Zagraj mecz złożony z kilku rund, do tylu punktów
option-clock = Wybierz, ile czasu mają gracze
option-rated = Wybierz False, aby partia nie zmieniała rankingu
option-thread = Graj w nowym wątku
option-private = Graj tak, by nikt inny nie widział partii
option-level = Wybierz, jak dobrze gra komputer. Domyślnie twój następny poziom
option-game = Wybierz partię, jeśli masz kilka
option-game-required = Wybierz partię
option-game-latest = Wybierz partię. Domyślnie twoja ostatnia
option-piece = Podaj pole pionka, np. 12, lub ruch, np. 12-15
option-by = Wybierz kryterium tabeli
option-period = Uwzględnij ten sezon lub tylko ten miesiąc
option-rules-counted = Uwzględnij tylko partie w tym wariancie
option-season = Podaj numer wcześniejszego sezonu
option-whose = Wybierz gracza. Domyślnie ty
option-player = Wybierz gracza
option-auto-throw = Pozwól mi rzucać za ciebie
option-style = Wybierz wygląd planszy w twojej turze
option-pings = Powiadomienia o wyzwaniach, twojej turze i wynikach
option-challenges = Pozwól wysyłać ci imienne wyzwania
option-language = Wybierz język wiadomości, które widzisz tylko ty
option-server-language = Wybierz język wiadomości, które widzą wszyscy
option-hidden = Wybierz False, aby znów pokazać gracza
option-banned = Wybierz False, aby cofnąć zakaz
option-format = Wybierz system doboru rywali. Domyślnie szwajcarski
option-tournament-rules = Wybierz wariant. Domyślnie wariant serwera, a gdy go brak, Szybki
option-tournament-clock = Wybierz czas na partię. Domyślnie po 5 minut na gracza
option-rounds = Ustaw liczbę rund w systemie szwajcarskim
option-name = Nadaj turniejowi nazwę
option-starts = Podaj termin po angielsku, np. Friday 19:30 lub in 2 hours
option-zone = Podaj strefę czasową, np. Europe/Warsaw
option-repeat = Powtarzaj turniej codziennie lub co tydzień
option-minutes = Ustaw, ile minut trwa arena. Domyślnie 40
option-tournament = Wybierz turniej
option-winner = Wybierz zwycięzcę
option-at = Podaj godzinę, np. 09:00. Domyślnie obecna
option-off = Wybierz True, aby to wyłączyć
choice-swiss = Szwajcarski
choice-knockout = Pucharowy
choice-arena = Arena
choice-round-robin = Każdy z każdym
choice-daily = codziennie
choice-weekly = co tydzień
choice-rating = ranking
choice-skill = trafność
choice-wins = wygrane
choice-points = punkty
choice-puzzles = seria zadań
choice-season = ten sezon
choice-automatic = automatycznie
choice-month = ten miesiąc

## The terminal

terminal-welcome = Senet to wyścig: przeprowadź pionki od pola 1 do 30 i zdejmij je z planszy.
    Wpisz { $learn }, aby otworzyć lekcje, { $help }, aby dowiedzieć się więcej, lub { $quit }, aby wyjść. Możesz też wpisać każde słowo z [nawiasów].
terminal-resuming = Wznawiam partię { $game }. Wpisz { $resign }, aby ją poddać.
terminal-goodbye = Wszystko zapisano w { $file }. To samo polecenie wznowi niedokończoną partię.
terminal-saved = Zapisano jako { $file }
terminal-not-saved = Nie udało się zapisać { $file }: { $error }
terminal-throw = Enter, aby rzucić
terminal-move = Twój ruch (litera lub pola, np. 12-15)
terminal-continue = Enter, aby przejść dalej
terminal-next = Co dalej
