### German, model-translated from the English catalogue.
###
### The player is "du".
### throw: Wurf, werfen (extra throw: Extrawurf)
### sticks: Stäbchen
### pale side: helle Seite
### piece: Stein
### square: Feld
### move: Zug, ziehen
### attack: Angriff, angreifen
### swap: Tausch, tauschen
### capture: schlagen
### pair: Paar
### block: Blockade
### drown: versinken
### bear off: ins Ziel bringen (off: Ziel)
### home: Start (enter a piece: ins Spiel bringen)
### safe square: sicheres Feld
### opponent: Gegenseite
### game: Partie (Nr. in a board's small print)
### round: Runde
### match: Match
### rule set: Variante
### level: Stufe
### hint: Tipp
### review: Analyse
### puzzle: Rätsel (streak: Serie)
### rating: Wertung (rated: gewertet)
### leaderboard: Rangliste
### void: annulliert
### tournament: Turnier (standings: Tabelle; organiser: Turnierleitung)
### join: sich anmelden
### leave: aussteigen
### cancel a tournament: absagen
### bye: Freilos
### forfeit: kampflos verlieren
### Swiss: Schweizer System
### knockout: K.-o.-System
### round robin: Rundenturnier
### the marked squares: Wiedergeburt, Glück, Wasser, Drei Wahrheiten, Re-Atum, Horus
### best move: bester Zug (finest move: Glanzzug)
### choice that mattered: wichtige Entscheidung
### skill: Können
### star: Stern
### call for a game: rufen, Ruf (call back to a tournament: wieder einladen)
### reminder: Erinnerung, erinnern
### direct message: Direktnachricht
### league: Liga
### reserve: Reserve

## Shared words

language-name = Deutsch
side-dark = Dunkel
side-light = Hell
former-player = (gelöschtes Profil)
anyone = irgendjemand
no-name = (ohne Namen)
level-novice = Neuling
level-scribe = Schreiber
level-pharaoh = Pharao
clock-5m-3s = je 5 Minuten, plus 3 Sekunden pro Zug
clock-15m-5s = je 15 Minuten, plus 5 Sekunden pro Zug
clock-2m = 2 Minuten/Zug
clock-10m = 10 Minuten/Zug
clock-1h = 1 Stunde/Zug
clock-1d = 1 Tag/Zug
clock-3d = 3 Tage/Zug
duration-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
  }
duration-hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
  }
duration-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
  }
style-tiles = gezeichnete Kacheln
style-unicode = einfache Emojis
style-text = Text, für Screenreader
house-15 = Wiedergeburt
house-26 = Glück
house-27 = Wasser
house-28 = Drei Wahrheiten
house-29 = Re-Atum
house-30 = Horus
place-home = Start
place-off = Ziel
typed-home = start, startreihe, aus dem start, aus der startreihe, haus, aus dem haus, zuhause, zu hause, heim
typed-off = ziel, raus, heraus, hinaus, aus, vom brett, abtragen
typed-to = nach, auf, aufs, zu, zum, in, ins, bis, bis nach, bis auf, bis zu, bis zum, bis ins
typed-filler = von, vom, feld, stein, figur, die, das, der, dem, den, ziehe, zieh
step-in-words = { $from } nach { $to }
step-from-home-in-words = Start nach { $to }
step-off-in-words = { $from } ins Ziel
steps-in-order = { $first }, dann { $second }
no-move = kein Zug
month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
  } { $year }
date = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
  } { $year }
time-as-read = { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
  }, { $date }, { $time } ({ $zone })
percent = { $whole },{ $tenth }%
page-of = Seite { $page } von { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } Min.)
rated = gewertet
unrated = ungewertet
rated-within-limit = gewertet, bis zu { $limit }-mal am Tag gegen dieselbe Person
unrated-no-server = ungewertet: Wertungen gibt es nur auf Servern, die mich hinzugefügt haben
unrated-daily-limit = ungewertet: Ihr zwei hattet heute schon { $limit ->
    [one] eine gewertete Partie
   *[other] { $limit } gewertete Partien
  }

## Buttons

button-accept = Annehmen
button-decline = Ablehnen
button-throw = Werfen
button-auto-on = Auto: an
button-auto-off = Manuell
button-more = Mehr
button-hint = Tipp
button-show-hint = Tipp zeigen
button-bring-down = Brett neu posten
button-how-to-play = Anleitung
button-resign = Aufgeben
button-keep-playing = Weiterspielen
button-go-back = Nein, doch nicht
button-rematch = Revanche
button-review = Analyse
button-replay = Replay
button-mistakes = Bessere Züge finden
button-finest = Glanzzug ansehen
button-show-answer = Lösung zeigen
button-previous-mistake = Voriger Fehler
button-next-mistake = Nächster Fehler
button-see-in-replay = Im Replay ansehen
button-compare-moves = Vergleichen
button-download = Download
button-previous = Zurück
button-next = Weiter
button-first = Anfang
button-last = Ende
button-back-by = { $count } zurück
button-forward-by = { $count } vor
button-learn = Spielend lernen
button-learn-rules = Lernen: { $rules }
button-begin-lessons = Erste Lektion
button-play-computer = Gegen den Computer
button-play-friend = Gegen Freunde
button-play-me = Spiel gegen mich
button-call-me = Ruf mich zum Spiel
button-stop-calls = Nicht mehr rufen
button-stop-all-calls = Nirgends rufen
button-remind-me = Erinnere mich
button-stop-reminders = Nicht erinnern
button-next-game = Nächste Partie
button-lessons = Lernen
button-play-level = Gegen { $level }
button-play-rules = Spielen: { $rules }
button-show-game = Partie { $game } zeigen
button-my-games = Meine Partien
button-throw-for-me = Wirf für mich
button-challenge-anyone = Offen herausfordern
button-rules = Regeln
button-other-rules = Andere Regeln
button-commands = Befehle
button-share = Teilen
button-try-puzzles = Rätsel des Tages
button-yesterdays-puzzles = Rätsel von gestern
button-practice = Mit alten Rätseln üben
button-play = Spielen
button-throws = Würfe
button-forget-me = Vergiss mich
button-start-season = Saison { $season } starten
button-join = Anmelden
button-pause = Pausieren
button-here = Ich bin da
button-leave = Aussteigen
button-start = Starten
button-standings = Tabelle
button-results = Partien
button-by-rating = Wertung
button-by-skill = Können
button-by-wins = Siege
button-by-puzzles = Rätsel
button-cancel-tournament = Turnier absagen
button-finish-tournament = Jetzt beenden
button-tournaments = Alle Turniere
button-void = Annullieren
button-auto-throw-on = Auto-Wurf einschalten
button-auto-throw-off = Auto-Wurf ausschalten
button-pings-on = Pings einschalten
button-pings-off = Pings ausschalten
button-challenges-on = Herausforderungen erlauben
button-challenges-off = Herausforderungen sperren
button-call-backs-on = Wieder einladen
button-call-backs-off = Nicht mehr einladen
button-language = Sprache
button-style-tiles = Mit Kacheln
button-style-unicode = Mit Emojis
button-style-text = Als Text
button-step-drowns = { $step } versinkt
button-step-then-drowns = { $step } · nächster versinkt

## A challenge

challenge-to-someone = { $opponent }, { $challenger } fordert dich zu einer Partie Senet heraus.
challenge-to-anyone = { $challenger } möchte Senet spielen. Wer will, kann annehmen.
challenge-goal = Ein Wettlauf über 30 Felder: Bring alle deine Steine ins Ziel.
challenge-either = Wähl eine Variante, um anzunehmen.
challenge-match = Wer zuerst { $points } Punkte hat, gewinnt das Match. Wer eine Runde gewinnt, bekommt 1 oder 3 Punkte für jeden Stein, den die Gegenseite noch übrig hat. Die Dauer gilt für eine Runde.
challenge-thread = im Thread
challenge-lapses = verfällt { $when }
challenge-no-thread = Ich kann hier keinen Thread öffnen, also bleibt die Partie in diesem Kanal.
challenge-declined = { $opponent } hat die Herausforderung von { $challenger } abgelehnt.
challenge-withdrawn = { $challenger } hat die Herausforderung zurückgezogen.
challenge-lapsed = Die Herausforderung von { $challenger } ist ohne Antwort verfallen.
challenge-accepted = { $challenger }, { $opponent } hat angenommen: Partie { $game } läuft.
challenge-waits = { $challenger } wartet auf eine Partie mit dir: { $link }
friend-choose = Gegen wen möchtest du spielen? Ich poste deine Herausforderung in diesem Kanal.
friend-placeholder = Wähl eine Person
call = Ich rufe { $names }, wie für Partien hier gewünscht.
calls-made = { $count ->
    [0] Deine Herausforderung ist offen. Gerade kann ich niemanden rufen.
    [one] Deine Herausforderung ist offen, und ich habe eine Person gerufen.
   *[other] Deine Herausforderung ist offen, und ich habe { $count } Personen gerufen.
  }
calls-meanwhile = Während du wartest, kannst du gegen den Computer spielen.
calls-on = Ich pinge dich, wenn in diesem Kanal jemand spielen möchte, höchstens einmal in { $hours } Stunden. Ich rufe jeweils bis zu { $players } Personen, reihum. Ignorierst du { $limit } Rufe in Folge, höre ich auf.
calls-barred = Du hast Pings oder Herausforderungen ausgeschaltet. Ich kann dich daher erst rufen, wenn du in { $command } beides erlaubst.
calls-off = Ich rufe dich in diesem Kanal nicht mehr zu Partien.
calls-off-everywhere = Ich rufe dich in keinem Kanal mehr zu Partien.
thread-name = Senet-Partie { $game }
thread-playing = { $challenger } und { $opponent } spielen Partie { $game } in { $thread }.
thread-won = { $winner } hat in { $thread } gegen { $loser } gewonnen.
thread-void = Die Partie zwischen { $challenger } und { $opponent } in { $thread } ist annulliert.

## The board

board-to-throw = { $name } ist am Wurf
board-to-throw-again = { $name }: wirf noch mal
board-to-move = { $name } ist am Zug
board-text-to-throw = { $name }, du spielst { $side }. Du bist am Wurf.
board-text-to-move = { $name }, du spielst { $side }. Du bist am Zug.
board-off = { $name } 🏁{ $off }
throw-sticks-in-words = Die Stäbchen zeigen { $count }
throw-die-in-words = Der Würfel zeigt { $count }
throw-split-in-words = Die kurzen Stäbchen zeigen { $short }, die langen { $long }
throw-left = { $count } übrig
throw-again = danach Extrawurf
throw-backward = nur rückwärts
throw-whole = nichts darf verfallen
throw-made = { $name }: { $sticks }
board-by-hand = Das Ende ist nah: Wirf selbst.
board-choices = Du kannst { $steps } ziehen.
board-match = Runde { $round }, bis { $points }: { $name } { $score }, { $other } { $against }
board-game = Nr. { $game }
board-deadline = Frist: { $when }
board-reserve = deine Reserve ({ $reserve }) startet { $when }
board-on-reserve = deine Reserve läuft und endet { $when }
board-no-reserve = Frist: { $when }, keine Reserve mehr
board-clock-ends = endet { $when }
board-no-reminders = keine Erinnerungen: Ich kann hier nicht posten
board-last-warning = Letzte Warnung: Die Zeit läuft { $when } ab.
board-elsewhere = Diese Partie läuft woanders: { $link }
board-comes-here = Diese Partie läuft in { $link }. Spielst du hier, wechselt sie in diesen Kanal.
position-side = { $owner }: { $squares }; { $off } im Ziel.
position-owner = { $side }, { $name }
position-no-pieces = keine Steine
position-at-home = { $count } am Start
position-house = { $square } ({ $house })
which-step = Das kann { $steps } heißen. Was meinst du?

## What a move would do, in a word or two

outlook-backward = rückwärts
outlook-swap = tauscht
outlook-capture = schlägt
outlook-drown = versinkt
outlook-again = Extrawurf
outlook-safe = sicher
outlook-then = { $count } übrig
outlook-then-drowns = nächster Zug führt ins Wasser
step-with-notes = { $step } ({ $notes })

## What happened

told-throw-off = { $name } wirft die erste 1 und beginnt daher mit { $step }.
told-coin = Münzwurf: { $name } beginnt.
told-begins = { $name } beginnt.
told-begins-with = { $name } beginnt. Der erste Zug ist immer { $step }.
told-play = { $name } wirft { $throw }: { $play }
told-moves = { $name }: { $play }
told-moves-and-more = { $name }: { $play } und noch { $count }
told-play-with-waste = { $name } wirft { $throw }: { $play }; der Rest ({ $left }) ist nicht spielbar
told-blank = { $name } wirft 0 und setzt aus
told-pass = { $name } wirft { $throw }: kein Zug. { $obstacle }
told-stuck = { $name } kann mit keinem Wurf ziehen. { $obstacle }
told-round-won = { $name } bringt den letzten Stein ins Ziel.
told-backward = nur rückwärts möglich
told-compelled = der ganze Wurf muss genutzt werden
told-swap = Tausch
told-capture = schlägt
told-again = Extrawurf
told-drowned = versunken
told-drown = versunken: zurück auf { $square }
told-drown-home = versunken: zurück zum Start
told-drown-taken = versunken; 15 ist besetzt, also zurück auf { $square }
more-title = Die letzten Züge in Partie { $game }

## The end

won = { $winner } besiegt { $loser }.
won-match = { $winner } gewinnt das Match gegen { $loser }.
won-with-hints = Gewinne ohne Tipps, um die nächste Stufe zu erreichen.
skill-found = { $name }: { $found } von { $choices } besten Zügen
skill-found-before-hint = Vor dem ersten Tipp fand { $name } { $found } von { $choices } besten Zügen.
skill-key = Nur wichtige Entscheidungen zählen.
skill-loser-better = { $name } verlor, wählte aber besser: { $found } von { $choices } besten Zügen
skill-stars = Sterne für diese Partie: { $stars }
stars-in-words = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
  }
stars-key = Eine Stufe hat drei Sterne: einen für einen Sieg, einen für { $good }% gefundene beste Züge in einer Partie und einen für { $better }%.
shared-won = { $name } hat den Computer im Senet besiegt ({ $rules }, Stufe { $level }).
shared-won-hinted = { $name } hat den Computer im Senet besiegt, mit Tipps ({ $rules }, Stufe { $level }).
shared-lost = { $name } ist im Senet gegen den Computer angetreten und hat verloren ({ $rules }, Stufe { $level }).
auto-throw-offer = Ich kann für dich werfen. Dann wählst du nur noch deine Züge.
won-by-resignation = { $loser } hat aufgegeben.
won-on-time = Für { $loser } ist die Zeit abgelaufen.
won-round = { $winner } gewinnt Runde { $round } mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
  }
won-unplayed = { $winner } gewinnt kampflos, daher ist die Partie ungewertet.
won-by-no-show = { $loser } hat keinen ersten Zug gemacht.
won-by-award = Die Turnierleitung hat bestimmt, wer gewinnt, daher ist die Partie ungewertet.
won-by-removal = Die Turnierleitung hat { $loser } aus dem Turnier genommen, daher ist die Partie ungewertet.
void = Die Partie zwischen { $challenger } und { $opponent } ist annulliert: Sie zählt für niemanden.
void-by-admin = Ein Admin hat sie annulliert.
void-on-time = Eine Seite hat nie gezogen.
void-against-computer = Die Zeit ist abgelaufen, und gegen den Computer ist das keine Niederlage.
void-unreachable = Die Zeit ist abgelaufen, während hier niemand spielen konnte.
void-nobody-came = Beide sind nicht erschienen, also punktet niemand.
void-unplayed = Sie war vorbei, bevor es losging.
sequel-next-game = Pausierst du nicht, bekommst du deine nächste Partie, sobald jemand frei ist.
sequel-join = Wer diese Partie verpasst hat, muss sich für weitere neu anmelden.
sequel-next-game-or-join = { sequel-join } Wer da war, bekommt die nächste Partie, sobald jemand frei ist.
sequel-no-more-games = Die Arena endet gleich, daher beginnt keine neue Partie.
sequel-no-point = Das Turnier ist vorbei, daher bringt diese Partie dort keinen Punkt.
rating-change = { $name }: Wertung { $rating } ({ $change })
resign-void = Partie { $game } gegen { $other } aufgeben? Sie hat noch nicht begonnen und zählt daher für niemanden.
resign-match = Partie { $game } gegen { $other } aufgeben? Du verlierst dann das ganze Match.
resign-game = Partie { $game } gegen { $other } aufgeben? Das zählt als Niederlage.
resigned = Du hast Partie { $game } aufgegeben.

## Help

help-senet = Senet ist ein Wettlauf für zwei aus dem alten Ägypten: Wirf die Stäbchen und bring deine Steine zuerst ins Ziel.
help-new = Neu hier? Die Lektionen dauern drei Minuten, eine Partie der Variante „Schnell“ { $shortest }-{ $longest } Minuten.
help-privacy = Datenschutzerklärung
help-commands = Befehle

## Lessons

lessons-title = Senet lernen
lessons-history = Schon vor 5000 Jahren spielte man in Ägypten Senet, und Tutanchamun nahm seine Bretter mit ins Grab.
lessons-reconstructed = Die Regeln von damals sind verloren, daher lernst du hier eine moderne Variante: { $rules }.
lessons-length = Es gibt { $count } Lektionen, und in jeder machst du einen Zug.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } du · { $them } Gegenseite
lesson-sides-in-words = Du spielst { $you }.
lesson-try-again = { $why } Versuch es noch mal.
lessons-done = Mehr brauchst du nicht. Bereit für eine echte Partie?
differs-classic = In „Klassisch“ ziehst du wie in „Schnell“, aber jede Seite hat fünf Steine, die in der obersten Reihe beginnen.
differs-valentino = In „Valentino“ kommen die Steine vom Start ins Spiel, ein Angriff schickt einen Stein zurück zum Start, und ein Wurf lässt sich auf zwei Steine aufteilen.
differs-kendall = „Kendall“ ist wie „Klassisch“, aber jeder Stein muss auf der 26 halten, kein Feld ist sicher, und ins Ziel geht es nur mit dem genau passenden Wurf.
lesson-counting-classic = Zähl die hellen Stäbchen: So viele Felder zieht ein Stein. Ist keins hell, zieht er 6.
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = Ein Stein zieht so viele Felder, wie der Würfel zeigt.
lesson-counting-kendall = Zähl die hellen Stäbchen: So viele Felder zieht ein Stein. Ist keins hell, zieht er 5.
lesson-counting-valentino = Zähl die hellen Stäbchen: So viele Felder zieht ein Stein. Ist keins hell, setzt du aus.
lesson-counting-valentino-equal = { lesson-counting-valentino }

lesson-track = Der Weg
lesson-track-task = Die Steine folgen den Feldern von 1 bis 30. Die Zahlen auf deinen Steinen dienen nur zur Unterscheidung.
    Zieh den Stein, der auf Feld 9 steht, um die Kurve.
lesson-track-wrong = Das ist ein anderer Stein. Deiner auf der 9 steht oben rechts.
lesson-track-right = Gut! Die mittlere Reihe läuft von rechts nach links, die letzte wieder andersherum.
lesson-again = Noch mal werfen
lesson-again-task = Hast du mit einer 1, 4 oder 6 gezogen, wirfst du noch mal.
    Zieh deinen hintersten Stein.
lesson-again-wrong = Dieser Stein ist schon weiter. Der hinterste steht auf der 12.
lesson-again-right = Gut! Jetzt dürftest du noch mal werfen. Nach einer 2 oder 3 ist die Gegenseite dran.
lesson-swap = Angreifen
lesson-swap-task = Du greifst einen gegnerischen Stein an, indem du auf ihm landest. Beide Steine tauschen dann die Plätze.
    Finde den Angriff.
lesson-swap-wrong = Das Feld ist leer. Such einen gegnerischen Stein, der zwei Felder weiter steht als einer von deinen.
lesson-swap-right = Gut! Du bist vorgerückt, und der gegnerische Stein musste zurück auf die 18.
lesson-pair = Paare
lesson-pair-task = Zwei Steine einer Farbe auf aufeinanderfolgenden Feldern sind ein Paar. Ein Paar ist nicht angreifbar.
    Greif den Stein an, der allein steht.
lesson-pair-wrong = Das Feld ist leer. Der einzelne Stein steht auf der 22.
lesson-pair-right = Gut! Halte deine Steine in Paaren zusammen, dann sind auch sie nicht angreifbar.
lesson-block = Blockaden
lesson-block-task = Drei oder mehr Steine einer Farbe ohne Lücke sind eine Blockade. Daran kommt die Gegenseite nicht vorbei.
    Bau selbst eine Blockade.
lesson-block-wrong = Das trennt dein Paar auf 11 und 12. Zieh einen dritten Stein auf die 13.
lesson-block-right = Gut! Jetzt kommt der gegnerische Stein auf der 5 nicht an deiner Blockade auf 11, 12 und 13 vorbei.
lesson-backward = Rückwärts ziehen
lesson-backward-task = Kann keiner deiner Steine vorwärts, muss einer rückwärts.
    Zieh so zurück, dass ein Paar entsteht.
lesson-backward-wrong = So entsteht kein Paar. Zieh den Stein, der auf der 16 steht.
lesson-backward-right = Gut! Kann gar keiner deiner Steine ziehen, ist die Gegenseite dran.
lesson-water = Das Wasser
lesson-water-task = Feld 27 ist das Wasser. Ein Stein, der dort landet, versinkt und muss zurück auf die 15.
    Mach einen Zug, der nicht ins Wasser führt.
lesson-water-wrong = Dieser Stein würde versinken und müsste zurück auf die 15.
lesson-water-right = Gut! Führt dein einziger Zug aber ins Wasser, musst du ihn machen. Die Felder 26, 28 und 29 sind sicher: Dort ist ein Stein nicht angreifbar.
lesson-off = Ins Ziel
lesson-off-task = Zieh einen Stein über die 30 hinaus, dann verlässt er das Brett: Er ist im Ziel. Wer zuerst alle Steine im Ziel hat, gewinnt.
    Bring einen Stein ins Ziel.
lesson-off-wrong = Dieser Stein bleibt auf dem Brett. Deiner auf der 29 braucht nur eine 2, um über die 30 hinauszukommen.
lesson-off-right = Gut! Bleibt vom Wurf etwas übrig, zieht damit ein anderer Stein. Solange einer deiner Steine in der obersten Reihe steht, darfst du keinen ins Ziel bringen.
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = Hast du mit einer 1, 4 oder 5 gezogen, wirfst du noch mal.
    Zieh deinen hintersten Stein.
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = Der Halt auf der 26
lesson-kendall-stop-task = Jeder Stein muss genau auf der 26 landen, bevor er weiterziehen darf.
    Bring einen Stein auf die 26.
lesson-kendall-stop-wrong = Dieser Stein ist weit von der 26 entfernt. Nimm den auf der 23.
lesson-kendall-stop-right = Gut! Vorsicht vor der 27, dem Wasser: Ein Stein, der dort landet, versinkt und muss zurück auf die 15.
lesson-enter = Ins Spiel kommen
lesson-enter-task = Deine Steine warten am Start, in der obersten Reihe, und laufen von Feld 11 bis 30. Mit einer 1 kommen sie auf Feld 11 ins Spiel, mit einer 2 auf Feld 12 und so weiter.
    Bring einen Stein vom Start ins Spiel.
lesson-enter-wrong = Dieser Stein ist schon im Spiel. Nimm einen vom Start.
lesson-enter-right = Gut! Die mittlere Reihe läuft von rechts nach links, die letzte wieder andersherum. Steine ziehen nur vorwärts.
lesson-stop = Der Halt auf der 15
lesson-stop-task = Jeder Stein muss genau auf der 15 landen, bevor er weiterziehen darf.
    Bring einen Stein auf die 15.
lesson-stop-wrong = Dieser Stein erreicht die 15 nicht. Nimm den auf der 12.
lesson-stop-right = Gut! Jetzt dürftest du noch mal werfen: Wer auf der 15 oder 26 landet, bekommt einen Extrawurf.
lesson-capture = Schlagen
lesson-capture-task = Landest du auf einem gegnerischen Stein, schlägst du ihn: Er muss zurück zum Start. Zwei Steine einer Farbe auf aufeinanderfolgenden Feldern sind ein Paar und lassen sich nicht schlagen.
    Schlag den Stein, der allein steht.
lesson-capture-wrong = Das Feld ist leer. Der einzelne Stein steht auf der 24.
lesson-capture-right = Gut! Der gegnerische Stein muss von vorn anfangen. Auf 15, 26, 28, 29 und 30 ist auch ein einzelner Stein sicher.
lesson-split = Kurze und lange Stäbchen
lesson-split-task = Du darfst einen Stein mit dem ganzen Wurf ziehen. Oder du ziehst einen mit den kurzen Stäbchen, hier 2, und einen anderen mit den langen, hier 1.
    Nutze die kurzen Stäbchen zum Schlagen.
lesson-split-wrong = Das Feld ist leer. Der gegnerische Stein steht zwei Felder weiter als deiner auf der 23.
lesson-split-right = Gut! Dein anderer Stein würde jetzt mit den langen Stäbchen 1 Feld ziehen. Du musst den ganzen Wurf nutzen, wenn es geht.
lesson-drown = { lesson-water }
lesson-drown-task = Feld 27 ist das Wasser. Ein Stein, der dort landet, versinkt und muss zurück zum Start.
    Mach einen Zug, der nicht ins Wasser führt.
lesson-drown-wrong = Dieser Stein würde versinken und müsste zurück zum Start.
lesson-drown-right = Gut! Führt dein einziger Zug aber ins Wasser, musst du ihn machen.
lesson-exact = { lesson-off }
lesson-exact-task = Ein Stein ist im Ziel, wenn er das Brett verlässt. Dazu muss der Wurf genau passen: von Feld 26 eine 5, von 28 eine 3, von 29 eine 2, von 30 eine 1.
    Bring einen Stein ins Ziel.
lesson-exact-wrong = Dieser Stein bleibt auf dem Brett. Welcher braucht genau eine 3, um ins Ziel zu kommen?
lesson-exact-right = Gut! Wer zuerst alle Steine im Ziel hat, gewinnt.

## The rules

topic-goal = Der Wettlauf
topic-throw = Werfen
topic-move = Ziehen
topic-attack = Angreifen
topic-water = Das Wasser
topic-off = Gewinnen
rules-goal = Zieh deine { $pieces } Steine über die Felder bis zur 30 und dann vom Brett ins Ziel. Wer zuerst alle im Ziel hat, gewinnt.
rules-track = Der Weg schlängelt sich durch drei Reihen mit je zehn Feldern.
rules-block-example = Hier hat { $them } eine Blockade auf 17, 18 und 19.
rules-attack-example = Hier hat { $them } ein Paar auf 18 und 19 und einen einzelnen Stein auf 23.
rules-points = Wer gewinnt, bekommt 1 Punkt für jeden gegnerischen Stein in der untersten Reihe und 3 für jeden in den beiden anderen Reihen.
rules-choose = Die alten Regeln von Senet sind verloren. Das sind moderne Varianten, jeweils mit der Dauer einer Partie:

rules-classic = Klassisch
rules-classic-throw = Wirf vier Stäbchen und zähl, wie viele die helle Seite zeigen. Ist keins hell, gilt das als 6.
    Hast du mit einer 1, 4 oder 6 gezogen, wirfst du noch mal.
rules-classic-move = Zieh einen Stein genau so weit, wie du geworfen hast, aber nie auf einen eigenen. An einer Blockade kommst du nicht vorbei: Das sind drei oder mehr gegnerische Steine ohne Lücke.
    Wenn du ziehen kannst, musst du ziehen. Kann kein Stein vorwärts, muss einer rückwärts. Kann keiner ziehen, ist die Gegenseite dran.
rules-classic-attack = Du greifst einen einzelnen gegnerischen Stein an, indem du auf ihm landest: Beide tauschen die Plätze.
    Nicht angreifbar sind Paare (zwei Steine einer Farbe auf aufeinanderfolgenden Feldern) und Steine auf 26, 28 oder 29.
rules-classic-water = Ein Stein, der auf der 27 landet, versinkt. Er muss zurück auf die 15 oder, wenn sie besetzt ist, auf das freie Feld mit der kleinsten Nummer.
rules-classic-off = Zieh einen Stein über die 30 hinaus, dann verlässt er das Brett und ist im Ziel. Das geht nicht, solange einer deiner Steine in der obersten Reihe steht. Bleibt vom Wurf etwas übrig, musst du damit einen anderen Stein ziehen.

rules-classic-die = Klassisch mit Würfel
rules-classic-die-throw = Wirf einen Würfel. Zeigt er eine 5, wiederholst du den Wurf.
    Hast du mit einer 1, 4 oder 6 gezogen, wirfst du noch mal.
rules-classic-die-move = { rules-classic-move }
rules-classic-die-attack = { rules-classic-attack }
rules-classic-die-water = { rules-classic-water }
rules-classic-die-off = { rules-classic-off }

rules-quick = Schnell
rules-quick-throw = { rules-classic-throw }
rules-quick-move = { rules-classic-move }
rules-quick-attack = { rules-classic-attack }
rules-quick-water = { rules-classic-water }
rules-quick-off = { rules-classic-off }

rules-valentino = Valentino
rules-valentino-throw = Wirf drei kurze und zwei lange Stäbchen. Jedes helle zählt 1. Ist keins hell, setzt du aus.
    Zieh einen Stein um die Summe weiter, oder zieh einen mit den kurzen Stäbchen und einen anderen mit den langen. Nutze den ganzen Wurf, wenn es geht. Sonst nutzt du nur einen Teil: den größeren, wenn du die Wahl hast.
rules-valentino-move = Die Steine warten am Start, in der obersten Reihe. Mit einer 1 kommen sie auf Feld 11 ins Spiel, mit einer 2 auf Feld 12 und so weiter. Sie ziehen nur vorwärts und nie auf einen eigenen Stein. Wenn du ziehen kannst, musst du ziehen.
    Jeder Stein muss genau auf der 15 landen, bevor er weiterzieht. Wer auf der 15 oder 26 landet, bekommt einen Extrawurf.
rules-valentino-attack = Landest du auf einem einzelnen gegnerischen Stein, schlägst du ihn: Er muss zurück zum Start.
    Einen Stein, der zu einem Paar gehört (zwei Steine einer Farbe auf aufeinanderfolgenden Feldern) oder auf 15, 26, 28, 29 oder 30 steht, kannst du nicht schlagen.
rules-valentino-water = Ein Stein, der auf der 27 landet, versinkt und muss zurück zum Start.
rules-valentino-off = Um einen Stein vom Brett ins Ziel zu bringen, zieh ihn von Feld 26 genau 5 weit, von 28 genau 3, von 29 genau 2 oder von 30 genau 1. Diese Zahl darf auch allein von den kurzen oder den langen Stäbchen kommen.

rules-valentino-equal = Valentino einfach
rules-valentino-equal-throw = Wirf fünf gleiche Stäbchen und zieh einen Stein so viele Felder weit, wie Stäbchen hell sind. Ist keins hell, setzt du aus.
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = Um einen Stein vom Brett ins Ziel zu bringen, muss der Wurf genau passen: von Feld 26 eine 5, von 28 eine 3, von 29 eine 2, von 30 eine 1.

rules-kendall = Kendall
rules-kendall-throw = Wirf vier Stäbchen und zähl, wie viele die helle Seite zeigen. Ist keins hell, gilt das als 5.
    Hast du mit einer 1, 4 oder 5 gezogen, wirfst du noch mal.
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = Du greifst einen einzelnen gegnerischen Stein an, indem du auf ihm landest: Beide tauschen die Plätze.
    Nicht angreifbar sind Paare (zwei Steine einer Farbe auf aufeinanderfolgenden Feldern). Sichere Felder gibt es nicht.
rules-kendall-water = Jeder Stein muss genau auf der 26 landen, bevor er weiterzieht.
    Ein Stein, der auf der 27 landet, versinkt. Er muss zurück auf die 15 oder, wenn sie besetzt ist, auf das nächste freie Feld in Richtung Feld 1.
rules-kendall-off = Um einen Stein vom Brett ins Ziel zu bringen, muss der Wurf genau passen: von Feld 26 eine 5, von 28 eine 3, von 29 eine 2, von 30 eine 1. Ein Stein auf 28, 29 oder 30 hat keinen anderen Zug.

## Hints, and why a move is best

hint-best = Zieh { $play }.
hint-chances = Deine Siegchance je nach Zug:
hint-confirm = Den besten Zug zeigen? Nach einem Tipp gibt es für diese Partie keine Sterne, und ein Sieg bringt dich nicht auf die nächste Stufe.
reason-wins = Das gewinnt die Partie.
reason-drowns = Versinken sieht übel aus, aber weiter hinten nützt der Stein mehr.
reason-bears-off = Das bringt einen Stein ins Ziel.
reason-captures = Das schickt einen gegnerischen Stein zurück zum Start.
reason-swaps-ahead = Das greift einen gegnerischen Stein an und schickt ihn zurück.
reason-extra-throw = Das bringt einen Extrawurf.
reason-makes-block = Das bildet eine Blockade, an der die Gegenseite nicht vorbeikommt.
reason-makes-pair = Das bildet ein Paar, und das ist nicht angreifbar.
reason-reaches-safety = Das führt auf ein sicheres Feld.
reason-avoids-water = So fällt kein Stein ins Wasser.
reason-leaves-waters-reach = Das zieht einen Stein weg, der sonst vielleicht ins Wasser gemusst hätte.
reason-keeps-block = So bleibt deine Blockade stehen.
reason-keeps-pair = So bleibt dein Paar zusammen.
reason-leaves-first-row = Das holt einen Stein aus der obersten Reihe.
reason-escapes = So sind weniger Steine angreifbar.
reason-keeps-safety = So bleibt ein Stein auf seinem sicheren Feld.
reason-keeps-from-water = Das meidet ein Feld, von dem aus ein Stein vielleicht ins Wasser müsste.
reason-brings-up-last = Das bringt deinen hintersten Stein voran.
reason-leads = Das bringt deinen vordersten Stein näher ans Ziel.
reason-judgement = Kein einzelner Grund entscheidet, aber so stehen deine Steine am besten.

## The daily puzzles, and the lobby

puzzle-heading = Rätsel { $number } von { $count } · { $date }
puzzle-task = Du spielst { $side }. Finde den besten Zug: Du hast einen Versuch.
puzzle-solved = Richtig: { $play } ist am besten.
puzzle-missed = Nicht ganz: { $play } war am besten.
puzzle-practice = Übung · ein Rätsel vom { $date }
puzzle-practice-task = Du spielst { $side }. Finde den besten Zug: Du hast beliebig viele Versuche.
puzzle-try-again = { $play } ist nicht der beste Zug. Versuch es noch mal.
puzzle-yours = dein Zug
puzzle-score = { $solved } von { $count } gelöst
puzzle-streak = Rätselserie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  } · Rekord: { $best }
puzzle-next = Die nächsten Rätsel kommen { $when }.
puzzle-mend-streak = Löse ein Rätsel von gestern, damit deine Serie hält.
puzzle-shared = { $name } · Senet-Rätsel, { $date }
reminder = Die heutigen Senet-Rätsel warten auf dich.
reminder-streak = Deine Serie steht bei { $days ->
    [one] { $days } Tag
   *[other] { $days } Tagen
  }.
reminder-last = Das ist meine letzte Erinnerung, es sei denn, du versuchst ein Rätsel.
reminders-begin = Hier werde ich dich an die Senet-Rätsel erinnern.
reminders-on = Ab morgen schicke ich dir etwa um diese Uhrzeit eine Direktnachricht, wenn du die Rätsel des Tages noch nicht versucht hast. Ignorierst du { $limit } Erinnerungen in Folge, höre ich auf.
reminders-off = Ich erinnere dich nicht mehr an die Rätsel.
lobby-challenges = Offene Herausforderungen
lobby-tournaments = Turniere mit offener Anmeldung
lobby-entrants = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
  }
lobby-games = Partien zum Zuschauen
lobby-empty = In diesem Kanal spielt gerade niemand. Mach den Anfang!
lobby-last-played = Die letzte Partie hier endete { $when }.
lobby-callable = { $count ->
    [0] Wenn du offen herausforderst, kann ich gerade niemanden rufen, aber deine Herausforderung wartet hier.
    [one] Wenn du offen herausforderst, rufe ich eine Person.
   *[other] Wenn du offen herausforderst, rufe ich { $count } Personen.
  }
daily-heading = Senet-Rätsel vom { $date }
daily-task = Hier sind drei Stellungen, und für jede hast du einen Versuch. Findest du die besten Züge?
daily-solvers = Wer gestern mindestens ein Rätsel gelöst hat:
daily-solver = { $name }, mit einer Serie von { $days ->
    [one] { $days } Tag
   *[other] { $days } Tagen
  }
daily-beginners = { $names }, am ersten Tag einer Serie
daily-others = und { $count } weitere
daily-stopped = Seit einer Woche hat hier niemand die Rätsel des Tages gespielt, daher poste ich sie nicht mehr. Ein Admin kann sie mit { $command } wieder einschalten.
daily-on = Ich poste die Rätsel jeden Tag in diesem Kanal, zum ersten Mal am { $time }. Zum Ausschalten nutze diesen Befehl mit { $undo }.
daily-off = Ich poste die Rätsel des Tages auf diesem Server nicht.

## Reviews

review-whose = Wessen Züge in Partie { $game } soll ich analysieren?
review-heading = Analyse von Partie { $game } · { $name }
review-no-choices = Die Wahl des Zuges hat nie einen Unterschied gemacht.
review-hinted = Nach einem Tipp werden die Züge nicht mehr gezählt.
review-finest = Der Glanzzug von { $name } war { $play }, mit dem Wurf { $throw }.
review-luck = { $name } hatte beim Werfen mehr Glück.
review-luck-even = Keine Seite hatte beim Werfen mehr Glück.
review-luck-rounds = { $name } hatte in { $count ->
    [one] Runde
   *[other] den Runden
  } { $rounds } beim Werfen mehr Glück.
review-luck-rounds-even = Keine Seite hatte in { $count ->
    [one] Runde
   *[other] den Runden
  } { $rounds } beim Werfen mehr Glück.
review-key = Das Diagramm zeigt die Siegchance von { $name }, Wurf für Wurf. Die Zahlen markieren die größten Fehler.
review-chart = Ein Diagramm der Siegchance von { $name } in Partie { $game }, Wurf für Wurf. Sie beginnt bei { $first }%, schwankt zwischen { $lowest }% und { $highest }% und endet bei { $last }%.
review-flawless = Es gab keine großen Fehler.
mistake-heading = Fehler { $number } von { $count }
mistake-own = Du ({ $side }) hast { $throw } geworfen und { $play } gezogen.
mistake-theirs = { $name } ({ $side }) hat { $throw } geworfen und { $play } gezogen.
mistake-task = Finde einen besseren Zug.
mistake-solved = Richtig: { $play } ist besser.
mistake-improved = { $play } ist besser, aber nicht der beste Zug.
mistake-missed = Nein, { $play } ist nicht besser.
mistake-best = Der beste Zug ist { $play }.
mistake-cost = In der Partie hat { $play } die Siegchance um { $cost } gesenkt.

## Replays and lists of games

replay-heading = Partie { $game } · { $page } von { $pages }
replay-chance = Siegchance von { $name }: { $chance }%
replay-mistake = Dieser Fehler hat die Siegchance um { $cost } gesenkt. Der beste Zug war { $play }.
replay-chances = Siegchance von { $name } je nach Zug:
replay-played = gespielt
replay-goes-on = Die Partie läuft noch.
replay-record = Das Protokoll von Partie { $game }.
replay-no-log = Zu Partie { $game } sind keine Züge gespeichert.
games-heading = Partien von { $name }
games-none = Hier gibt es noch keine Partien.
games-key = Um eine Partie anzusehen, gib ihre Nummer bei { $replay } oder { $review } an.
games-against = gegen { $other }
games-between = { $challenger } und { $opponent }
progress-challenge = Herausforderung
progress-under-way = läuft
progress-to-play = Zeit zu ziehen
progress-waiting = Gegenseite am Zug
progress-void = annulliert
progress-won = Sieg
progress-won-by-resignation = Sieg durch Aufgabe
progress-won-on-time = Sieg durch Zeitablauf
progress-lost = Niederlage
progress-resigned = Niederlage durch Aufgabe
progress-lost-on-time = Niederlage durch Zeitablauf

## Leaderboards and statistics

leaderboard-rating = Rangliste nach Wertung
leaderboard-skill = Rangliste nach Können
leaderboard-wins = Rangliste nach Siegen
leaderboard-points = Rangliste nach Punkten
leaderboard-puzzles = Rangliste nach Rätselserie
leaderboard-puzzles-empty = Hier hat noch niemand ein Rätsel gelöst. Mach den Anfang!
leaderboard-key-puzzles = Tage in Folge, dann die längste Serie
leaderboard-skill-empty = Hier steht noch niemand. Spiel eine Partie dieser Variante zu Ende, gegen eine Person oder den Computer, und mach den Anfang.
leaderboard-key-skill = Anteil gefundener bester Züge, dann die wichtigen Entscheidungen
leaderboard-skill-placing = Noch ohne Rang (weniger als { $choices } Entscheidungen)
leaderboard-own-skill-placing = { $name }, für einen Rang brauchst du { $choices } Entscheidungen, und deine letzten Partien kommen auf { $made }.
latest-games = jeweils die letzten { $games } Partien
season = Saison { $season }
leaderboard-empty = Hier steht noch niemand. Spiel eine gewertete Partie zu Ende und mach den Anfang.
leaderboard-key-rated = Wertung, Siege-Niederlagen, Punkte
leaderboard-key = Siege-Niederlagen, Punkte
leaderboard-placing = Noch ohne Rang (weniger als { $games } gewertete Partien)
leaderboard-row = { $name }: { $wins } gewonnen, { $losses } verloren, { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
  }
leaderboard-own = { $name }, du bist auf Rang { $rank } von { $players }.
leaderboard-own-placing = { $name }, für einen Rang { $games ->
    [one] fehlt dir noch eine gewertete Partie
   *[other] fehlen dir noch { $games } gewertete Partien
  }.
leaderboard-absent = Du stehst nicht in dieser Liste.
stats-heading = Statistik von { $name }
stats-none = Hier gibt es noch keine beendeten Partien.
stats-rating = Wertung { $rating }
stats-rank = Saisonrang { $rank }
stats-placing = noch ohne Rang
stats-record = { $kind }: { $wins } gewonnen, { $losses } verloren
stats-unrated = { $rules }, ungewertet
stats-computer = Gegen { $level }
stats-hinted = Gegen { $level }, mit Tipps
stats-rungs = { $rules }: { $rungs }
stats-skill = In { $games ->
    [one] der letzten Partie
   *[other] den letzten { $games } Partien
  } bei { $share }% der Entscheidungen den besten Zug gefunden.
stats-improving = In den Partien davor waren es nur { $before }%.
stats-worsening = In den Partien davor waren es noch { $before }%.
stats-steady = In den Partien davor waren es genauso viele.
stats-winning = Serie: { $count } gewonnen · Rekord: { $best }
stats-losing = Serie: { $count } verloren · Rekord: { $best } gewonnen
stats-against-you = Gegen dich: { $wins } gewonnen, { $losses } verloren
stats-titles = Turniere: { $titles } gewonnen, { $podiums }-mal auf dem Podest
throws-heading = Würfe: { $rules }
throws-row = Die { $count }: { $times }-mal (normal: { $low }-{ $high })
throws-key = Auch bei fairen Würfen liegt etwa jeder 20. Wert außerhalb des normalen Bereichs.

## Tournaments

tournament-untitled = Senet-Turnier
tournament-swiss = Alle spielen jede Runde, jeweils gegen jemanden mit ähnlicher Punktzahl.
tournament-swiss-rounds = Alle spielen { $rounds ->
    [one] eine Runde
   *[other] { $rounds } Runden
  }, jeweils gegen jemanden mit ähnlicher Punktzahl.
tournament-knockout = Wer verliert, scheidet aus.
tournament-arena = Gewinne in { $minutes } Minuten so viele Partien wie möglich. Du kannst dich jederzeit anmelden oder pausieren.
tournament-round-robin = Alle spielen einmal gegen alle anderen, Runde für Runde.
tournament-league = Alle spielen einmal gegen alle anderen. Sämtliche Partien beginnen gleichzeitig.
tournament-nobody-yet = Noch ist niemand angemeldet.
tournament-entrants = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
  }: { $names }
tournament-starts = Es startet am { $time } ({ $when }).
tournament-starts-by-itself = Es ist für { $fewest } bis { $most } Personen. { $name } oder ein Admin kann es früher starten.
tournament-how-it-starts = { $name } oder ein Admin startet es, mit { $fewest } bis { $most } Personen. Sonst verfällt es { $when }.
tournament-round = Runde { $round } von { $rounds }
tournament-next-round = die nächste startet { $when }
tournament-bell = Die Arena endet { $when }.
tournament-will-close = In den letzten { $minutes } Minuten beginnt keine neue Partie.
tournament-closing = Die letzten { $minutes } Minuten laufen, daher beginnt keine neue Partie.
tournament-short-handed = { $count ->
    [0] Noch ist niemand da. Es geht los, sobald zwei angemeldet sind.
   *[other] Jemand wartet auf eine Partie. Melde dich an und spiel sofort.
  }
tournament-thread-round = Runde { $round }
tournament-games-left = { $count ->
    [one] noch { $count } Partie
   *[other] noch { $count } Partien
  }
tournament-pairing = { $name } vs. { $other }
tournament-game = Partie { $game }
tournament-beat = { $winner } besiegt { $loser }
tournament-forfeited = { $winner } besiegt { $loser } kampflos
tournament-no-show = { $winner } siegt: { $loser } kam nicht
tournament-both-absent = { $name } und { $other } spielten nicht
tournament-key-swiss = Punkte, dann Gegnerpunkte
tournament-key-knockout = gewonnene Runden
tournament-key-points = Punkte
tournament-key-cross = Jede Zeile zeigt die Partien einer Person gegen A, B, C und so weiter: 1 ist ein Sieg, 0 eine Niederlage, ein Pünktchen noch nicht gespielt. Am Ende steht die Punktzahl.
tournament-note-bye = Freilos
tournament-note-left = Ausstieg
tournament-note-absent = fehlt
tournament-note-out = raus
tournament-note-paused = Pause
tournament-row = { $name }: { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
  }
tournament-own-place = Du bist auf Rang { $place } von { $players } mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
  }.
tournament-own-game = Du spielst gegen { $other }
tournament-own-bye = Du hast diese Runde ein Freilos und bekommst dafür einen Punkt.
tournament-own-waiting = Du wartest, bis die anderen Partien der Runde zu Ende sind.
tournament-own-done = Du hast alle deine Partien gespielt.
tournament-own-absent = Du bekommst erst wieder Partien, wenn du dich neu anmeldest.
tournament-own-free = Du bekommst eine Partie, sobald jemand frei ist.
tournament-own-out = Du bist aus diesem Turnier ausgeschieden.
tournament-own-left = Du bist aus dem Turnier ausgestiegen.
tournament-own-removed = Du wurdest aus diesem Turnier genommen.
tournament-finished = Endstand
tournament-cancelled = Das Turnier ist abgesagt.
tournament-lapsed = Niemand hat das Turnier rechtzeitig gestartet, daher ist es verfallen.
tournament-too-few = Es ist ausgefallen, weil weniger als { $fewest } Personen angemeldet waren.
tournament-skipped = Es ist ausgefallen, weil ich zur Startzeit offline war.
tournament-cut-short = Die Turnierleitung hat das Turnier vorzeitig beendet.
tournament-out-of-pairs = Es endete nach Runde { $round } von { $rounds }. Einige waren nicht mehr dabei, und von den Übrigen hätten manche zweimal gegeneinander spielen müssen.
tournament-warning = { $title } startet { $when }.
tournament-call-back = Wenn du letztes Mal dabei warst, melde dich an, um wieder mitzuspielen.
tournament-moved = { $title } startet jetzt am { $time }. Du bleibst angemeldet, sofern du nicht aussteigst.
tournament-byes = { $names }: Freilos! In dieser Runde gibt es einen Punkt ohne Partie.
tournament-resting = { $name }: Du hast in dieser Runde keine Partie.
tournament-removal = { $name }, die Turnierleitung hat dich aus dem Turnier genommen: { $title }.
tournament-call = { $name } und { $other }, eure Turnierpartie steht bereit.
tournament-first-move = Wer nicht innerhalb von { $minutes ->
    [one] einer Minute
   *[other] { $minutes } Minuten
  } den ersten Zug macht, verliert kampflos.
tournament-first-move-in-time = Wer den ersten Zug nicht vor Ablauf der Zeit macht, verliert kampflos.
tournament-reserve = Läuft deine Zeit für einen Zug ab, beginnt deine Reserve ({ $reserve }) zu laufen. Du verlierst erst, wenn auch sie aufgebraucht ist.
tournament-say-here = Wenn du nicht dran bist, wähl „{ $button }“. Dann gewinnst du, falls die Gegenseite nicht kommt.
tournament-here = Ich habe notiert, dass du da bist. Macht die Gegenseite ihren ersten Zug nicht rechtzeitig, gewinnst du.
tournament-here-move = Du bist dran. Mach deinen ersten Zug rechtzeitig, sonst verlierst du kampflos.
tournament-champion = { $name } gewinnt das Turnier!
tournament-champions = { $count } Personen teilen sich den ersten Platz!
tournament-no-champion = Das Turnier ist zu Ende, ohne dass es jemand gewonnen hat.
tie-break-opponents = Bei Punktgleichheit liegt die Person vorn, deren Gegner insgesamt mehr Punkte geholt haben.
tie-break-losses = Ist sonst alles gleich, liegt die Person mit weniger Niederlagen vorn.
tie-break-games = Bei einem Gleichstand hat der direkte Vergleich entschieden.
tournament-next = Das nächste startet am { $time }.
tournament-series-stopped = Das ist jetzt zweimal in Folge passiert, daher wird das Turnier nicht mehr wiederholt.
tournament-series-ends = Das Turnier wird nicht mehr wiederholt.
tournament-created = Die Anmeldung zu deinem Turnier ist offen. Melde dich selbst an, wenn du mitspielen willst, und starte es, sobald alle dabei sind.
tournament-scheduled = Die Anmeldung zu deinem Turnier ist offen, und am { $time } startet es von selbst. Melde dich auch an, wenn du mitspielen willst.
tournament-joined = Du bist angemeldet. Ich pinge dich zu jeder deiner Partien.
tournament-joined-for = Du bist angemeldet. Es startet am { $time }, und ich pinge dich zu jeder deiner Partien.
tournament-joined-again = Du bist angemeldet und spielst ab der nächsten Runde mit.
tournament-joined-arena = Du bist angemeldet und bekommst eine Partie, sobald jemand frei ist.
tournament-pings-anyway = Deine Pings sind aus, aber wenn dieses Turnier dich braucht, pinge ich dich trotzdem.
tournament-paused = Du pausierst. Falls du gerade eine Partie spielst, spiel sie zu Ende. Neue bekommst du erst, wenn du dich wieder anmeldest.
tournament-started = Das Turnier hat begonnen und läuft jetzt von selbst.
tournament-edited = Das Turnier ist geändert, und alle Angemeldeten bleiben dabei.
tournament-series-follows = Die späteren Turniere der Reihe verschieben sich mit.
tournament-confirm-leaving = Aus dem Turnier aussteigen? Laufende Turnierpartien verlierst du damit kampflos, und du kannst nicht zurück. Deine bisherigen Ergebnisse bleiben.
tournament-confirm-striking = Aus der Liga aussteigen? Laufende Ligapartien verlierst du damit kampflos, und du kannst nicht zurück. Du hast weniger als die Hälfte deiner Partien gespielt, daher werden alle deine Ergebnisse aus der Tabelle gestrichen.
tournament-confirm-cancelling = Turnier absagen? Dann gewinnt es niemand. Partien, in denen beide schon gezogen haben, laufen weiter; die anderen zählen für niemanden.
tournament-confirm-finishing = Turnier jetzt beenden, mit einem Podest nach der aktuellen Tabelle? Laufende Partien zählen dafür nicht mehr. Haben beide schon gezogen, geht die Partie weiter; sonst zählt sie für niemanden.
tournament-removed = { $name } wurde aus diesem Turnier genommen, kann aber bei anderen mitspielen.
tournament-awarded = { $name } gewinnt Partie { $game }. Sie zählt im Turnier und ist ungewertet.
tournaments-heading = Turniere
tournaments-none = Noch gibt es keine. Erstelle eins mit { $command }.
stage-open = Anmeldung offen
stage-playing = läuft
stage-finished = beendet
stage-won = gewonnen von { $name }
stage-shared = { $count } teilen sich Platz 1
stage-cancelled = abgesagt
stage-not-held = ausgefallen

## Settings, and being forgotten

settings-heading = Deine Einstellungen
settings-saved = Einstellungen gespeichert
settings-auto-throw-on = Ich werfe für dich.
settings-auto-throw-off = Du wirfst selbst.
auto-throw-switched-on = Ab jetzt werfe ich für dich, in allen deinen Partien.
auto-throw-switched-off = Ab jetzt wirfst du selbst, in allen deinen Partien.
settings-style-tiles = Das Brett besteht aus Kacheln.
settings-style-unicode = Das Brett besteht aus einfachen Emojis.
settings-style-text = Das Brett wird in Worten beschrieben, für Screenreader.
settings-pings-on = Du bekommst Pings bei Herausforderungen und Ergebnissen und wenn du dran bist.
settings-pings-off = Du bekommst nur Pings von Turnieren, für die du dich anmeldest.
settings-challenges-on = Andere dürfen dich direkt herausfordern.
settings-challenges-off = Niemand darf dich direkt herausfordern.
settings-call-backs-off = Ein Turnier, das sich wiederholt, pingt dich erst, wenn du dafür angemeldet bist.
settings-language-chosen = Ich spreche Deutsch mit dir.
settings-language-automatic = Ich spreche deine Discord-Sprache mit dir, wenn ich sie kann.
settings-language-system = Ich spreche die Sprache deines Computers mit dir, wenn ich sie kann.
settings-calls-on = Ich rufe dich in diesem Kanal zu Partien.
settings-calls-elsewhere = Ich rufe dich in { $count ->
    [one] einem anderen Kanal
   *[other] { $count } anderen Kanälen
  } zu Partien.
settings-reminders-on = Ich erinnere dich jeden Tag an die Rätsel.
settings-reminders-off = Ich erinnere dich nicht an die Rätsel.
forget-confirm = Damit gibst du deine Partien auf, steigst aus Herausforderungen und Turnieren aus und löschst auf allen Servern deine ID, deinen Namen, deine Einstellungen, Wertungen und Statistiken. Wer gegen dich gespielt hat, behält die eigenen Ergebnisse, und gepostete Nachrichten bleiben. Hat ein Admin dich gesperrt oder ausgeblendet, oder musst du warten, bis du jemanden wieder herausfordern darfst, bleibt das noch eine Weile bestehen, ohne deinen Namen. Das Löschen lässt sich nicht rückgängig machen.
forgotten = Erledigt: Ich weiß nicht mehr, wer du bist. Du kannst jederzeit gern neu anfangen.
language-choose = Welche Sprache soll ich mit dir sprechen?
cancelled = Es wurde nichts geändert.

## Admins

admin-defaults = Legt eine Herausforderung nichts anderes fest, gilt hier: { $rules }; { $time }.
admin-defaults-either = Legt eine Herausforderung nichts anderes fest, gilt hier: { $usual } oder { $quick }, nach Wahl der Gegenseite; { $time }.
admin-language = Sprache der öffentlichen Nachrichten hier: { $language }.
admin-language-automatic = Die Nachrichten einer Partie erscheinen in der gemeinsamen Sprache beider Seiten, sonst in der des Servers.
admin-zone = Für Zeiten, die hier eingegeben werden, gilt die Zeitzone { $zone }.
admin-no-zone = Dieser Server hat noch keine Zeitzone.
admin-unset = Um eine Vorgabe aufzuheben, wähl dafür „{ $automatic }“. Für die Zeitzone gib { $none } an.
admin-voided = Partie { $game } ist annulliert. Sie zählt für niemanden.
admin-confirm-void = Partie { $game } annullieren, in der { $winner } gegen { $loser } gewonnen hat? Sieg, Punkte und jede Änderung der Wertung werden zurückgenommen. Das lässt sich nicht rückgängig machen.
admin-void-replayed = Im Turnier spielen die beiden noch mal.
admin-void-forfeited = Eine der beiden Personen ist nicht mehr im Turnier und verliert die Partie dort kampflos.
admin-void-struck = Im Turnier zählt sie nicht mehr.
admin-void-stands = Die Turnierrunde ist vorbei, daher zählt das Ergebnis dort weiterhin.
admin-banned = { $name } ist auf diesem Server für Herausforderungen und Turniere gesperrt. { $undo } macht das rückgängig.
admin-unbanned = { $name } darf auf diesem Server an Herausforderungen und Turnieren teilnehmen.
admin-hidden = { $name } ist in den Ranglisten dieses Servers ausgeblendet und kann trotzdem spielen. { $undo } macht das rückgängig.
admin-shown = { $name } erscheint in den Ranglisten dieses Servers.
admin-confirm-season = Saison { $season } starten? Alle Wertungen beginnen von vorn, und laufende Partien zählen für die neue Saison. Die alten Ranglisten bleiben unter { $command }. Das lässt sich nicht rückgängig machen.
admin-season-started = Saison { $season } hat begonnen.
season-over = Saison { $ended } ist vorbei, Saison { $season } hat begonnen.
season-podium-row = { $name }: Wertung { $rating }, { $wins } gewonnen, { $losses } verloren
season-no-medals = Niemand bekommt eine Medaille, denn dafür braucht es { $games } gewertete Partien.

## Refusals

apology = Entschuldige, bei mir ist etwas schiefgegangen. Deine Partien sind sicher: Versuch es bitte gleich noch mal.
trouble-busy = Ich bin gerade überlastet, und es wurde nichts gespielt. Versuch es bitte gleich noch mal.
trouble-not-shown = Discord wollte meine Antwort nicht anzeigen. { $command } zeigt, wie deine Partie steht.
trouble-stopping = Ich musste neu starten, bevor ich fertig war. Versuch es bitte in einer Minute noch mal.
refused-self = Du kannst dich nicht selbst herausfordern. Nenn jemand anderen oder probier { $command }.
refused-bot = Andere Bots spielen kein Senet. Gegen mich spielst du mit { $command }.
refused-rated-computer = Partien gegen mich sind ungewertet. Lass { $rated } weg.
refused-private-thread = Eine private Partie kann keinen Thread haben. Lass { $private } oder { $thread } weg.
refused-unseen-here = Diese Unterhaltung sieht sonst niemand, also könnte niemand annehmen. Fordere die Person auf einem Server oder in euren Direktnachrichten heraus, oder spiel mit { $command } gegen mich.
refused-forced-private = Hier siehst nur du meine Antworten, also könnte niemand annehmen. Fordere die Person in euren Direktnachrichten heraus oder auf einem Server, der mich hinzugefügt hat. { $command } geht auch hier.
refused-unseen-by = { $name } kann diesen Kanal nicht sehen. Fordere die Person in einem gemeinsamen Kanal oder in euren Direktnachrichten heraus.
refused-closed = { $name } möchte nicht herausgefordert werden, kann aber dich herausfordern oder eine offene Herausforderung annehmen.
refused-already-challenged = Du hast { $name } schon herausgefordert. Warte auf die Antwort oder zieh die Herausforderung mit { $command } zurück.
refused-paused = Deine letzte Herausforderung an { $name } wurde nicht angenommen. Die nächste kannst du { $when } schicken.
refused-too-many-challenges = Du hast { $limit } Herausforderungen, die auf Antwort warten, mehr geht nicht. Zieh erst eine zurück; { $command } listet sie auf.
refused-too-many-games = { $name } hat { $limit ->
    [one] eine laufende Partie
   *[other] { $limit } laufende Partien
  }, mehr geht nicht. Erst muss eine enden.
refused-already-playing = Ihr zwei spielt in diesem Kanal schon Partie { $game }. { $command } zeigt sie.
refused-own-challenge = Das ist deine eigene Herausforderung, die muss jemand anderes annehmen. Um sie zurückzuziehen, lehne sie ab.
refused-not-your-challenge = Diese Herausforderung gilt jemand anderem. Starte deine eigene mit { $command }.
refused-nothing-to-decline = Diese Herausforderung ist für alle offen, du musst sie also nicht ablehnen.
refused-not-open = Diese Herausforderung ist nicht mehr offen.
refused-rematch-elsewhere = Diese Partie wurde woanders gespielt. Bitte dort um eine Revanche.
refused-accept-first = Die Partie beginnt, sobald du die Herausforderung annimmst.
refused-no-calls-here = Zu Partien rufe ich nur in den Kanälen und öffentlichen Threads eines Servers.
refused-game-shared = Du hast diese Partie schon geteilt.
refused-cannot-write = Discord lässt mich dir keine Direktnachrichten schicken, also kann ich dich nicht erinnern. Erlaube Direktnachrichten von einem Server, der mich hinzugefügt hat, und versuch es noch mal.
refused-no-game-waits = Gerade wartet keine Partie auf dich.
refused-opponent-gone = Diese Person spielt nicht mehr Senet. Mit { $command } findest du jemand anderen.
refused-banned = Ein Admin hat { $name } auf diesem Server für Herausforderungen und Turniere gesperrt.
refused-no-game = Du hast hier keine laufende Partie. Starte eine mit { $challenge } oder { $computer }.
refused-game-elsewhere = In diesem Kanal hast du keine laufende Partie. Um eine hierher zu holen, gib ihre Nummer bei { $command } an:
refused-which-game = Welche Partie? Gib ihre Nummer in der Option { $option } an:
refused-no-such-game = Hier gibt es keine Partie { $game }. Partien anderer sind nur in dem Kanal zu sehen, in dem sie gespielt werden.
refused-no-finished-game = Du hast noch keine Partie beendet.
refused-unreadable = Entschuldige, ich kann Partie { $game } nicht lesen und habe sie beiseitegelegt. Sie stört nicht, du kannst also eine neue starten.
refused-not-your-game = Diese Partie spielen zwei andere. Starte deine eigene mit { $command }.
refused-other-conversation = Partie { $game } läuft in einer anderen Unterhaltung. Spiel sie dort. Von hier aus aufgeben kannst du sie mit { $command }.
refused-changed = Die Partie ist inzwischen weitergegangen, daher wurde nichts ausgeführt. { $command } zeigt den aktuellen Stand.
refused-not-accepted = Partie { $game } ist eine Herausforderung, die noch nicht angenommen wurde.
refused-not-finished = Partie { $game } ist noch nicht zu Ende.
refused-never-played = Partie { $game } war eine Herausforderung, die nie angenommen wurde.
refused-over = Partie { $game } ist vorbei. Starte eine neue mit { $command }.
refused-already-void = Partie { $game } ist schon annulliert.
refused-not-your-turn = Nicht du bist dran, sondern { $other }.
refused-throw-first = Du musst zuerst werfen, mit { $command }.
refused-already-thrown = Du hast schon geworfen.
refused-unreadable-step = Das verstehe ich nicht als Zug. Nenn ein Feld von 1 bis 30 oder zwei Felder, etwa 12-15.
refused-no-such-step = Dazu passt kein erlaubter Zug.
refused-ambiguous = Dazu passt mehr als ein Zug.
refused-hint = Tipps gibt es nur in Partien gegen den Computer. Wenn diese Partie vorbei ist, zeigt { $command } die besten Züge.
refused-too-long = Diese Partie ist zu lang für eine Analyse: Die Grenze liegt bei { $limit } Zügen. { $command } zeigt sie trotzdem ganz.
refused-still-busy = Ich arbeite noch an deinen vorigen Anfragen. Warte auf die Antworten und versuch es dann noch mal.
refused-busy = Ich habe gerade sehr viel zu tun. Versuch es bitte gleich noch mal.
refused-puzzle-tried = Deinen einzigen Versuch bei diesem Rätsel hattest du schon. Mit { $command } geht es weiter.
refused-puzzle-expired = Die Zeit für die Rätsel dieses Tages ist vorbei. { $command } zeigt die von heute.
refused-already-shared = Du hast das Ergebnis dieses Tages schon hier oder in zu vielen Kanälen geteilt.
refused-streaks-filtered = Eine Rätselserie gehört zu keiner Saison und keiner Variante. Lass { $period }, { $rules } und { $season } weg.
refused-skill-period = Für das Können zählen jeweils die letzten Partien. Lass { $period } und { $season } weg.
refused-server-only = Das geht nur auf einem Server, nicht in Direktnachrichten.
refused-rating-per-season = Eine Wertung gilt für die ganze Saison und alle Varianten. Für einen Monat oder eine Variante wähl { $wins } oder { $points }.
refused-month-with-season = Eine Rangliste gilt für einen Monat oder eine Saison. Lass { $period } oder { $season } weg.
refused-no-such-season = Auf diesem Server läuft Saison { $season }. Wähl also eine von 1 bis { $season }.
refused-needs-manage-server = Dafür brauchst du die Berechtigung „Server verwalten“.
refused-season-changed = Inzwischen hat eine neue Saison begonnen, daher wurde nichts geändert.
refused-daily-cannot-post = Ich kann in diesem Kanal nicht posten. Nimm einen anderen oder erlaube mir, diesen zu sehen und darin Nachrichten zu senden.
refused-time-unreadable = Diese Zeitangabe verstehe ich nicht. Versuch es mit { $soon }, { $weekday } oder { $date }.
refused-time-ambiguous = Dieses Datum lässt sich auf zwei Arten lesen. Schreib das Jahr zuerst, etwa { $date }.
refused-time-two-ways = Das kann { $one } oder { $other } heißen. Gib an, was du meinst.
refused-time-range = Gib nur die Startzeit an, etwa { $weekday }.
refused-time-no-such-date = Dieses Datum gibt es nicht.
refused-time-skipped = Diese Uhrzeit gibt es in jener Nacht nicht, weil die Uhren vorgestellt werden.
refused-time-abbreviation = Ich kann nicht erkennen, für welche Zeitzone diese Abkürzung an diesem Datum steht. Lass sie weg und nutze eine Option wie { $option }.
refused-time-no-hour = Gib auch eine Uhrzeit an, etwa { $weekday }.
refused-time-no-zone = Ich kenne deine Zeitzone nicht. Gib die Option { $option } an oder lass einen Admin mit { $command } eine festlegen.
refused-time-unknown-zone = Diese Zeitzone kenne ich nicht. Wähl einen der Vorschläge, etwa { $example }.
refused-time-past = Dieser Zeitpunkt liegt in der Vergangenheit.
refused-time-far = Dieser Zeitpunkt liegt mehr als { $days } Tage in der Zukunft.
refused-tournament-needs-server = Turniere gibt es nur auf Discord-Servern, die mich hinzugefügt haben.
refused-tournament-cannot-post = Ich kann in diesem Kanal nicht posten, könnte also die Runden nicht ankündigen. Nimm einen anderen oder bitte einen Admin, mich diesen Kanal sehen und darin Nachrichten senden zu lassen.
refused-tournament-not-in-thread = Ich kann in diesem privaten Thread nicht posten, könnte also die Runden nicht ankündigen. Erwähne mich hier, um mich hinzuzufügen, und versuch es dann noch mal.
refused-tournament-one-here = In diesem Kanal gibt es schon ein Turnier. { $command } zeigt es; ein anderer Kanal kann sein eigenes haben.
refused-tournament-name = Ein Turniername darf höchstens { $limit } Zeichen haben.
refused-tournament-rounds = Nur im Schweizer System kannst du die Zahl der Runden wählen. Lass { $option } weg.
refused-tournament-minutes = Nur eine Arena dauert eine feste Zahl von Minuten. Lass { $option } weg.
refused-tournament-slow-arena = Eine Arena braucht eine Bedenkzeit in Minuten, damit ihre Partien rechtzeitig enden.
refused-tournament-repeat = Ein Turnier, das sich wiederholt, braucht eine erste Startzeit. Gib auch { $option } an.
refused-tournament-waiting = Auf diesem Server warten { $limit } Turniere auf ihre Startzeit, mehr geht nicht.
refused-tournament-own-waiting = Du hast { $limit } Turniere, die auf ihre Startzeit warten. Mehr dürfen nur Admins haben.
refused-tournament-no-edit = Sag, was sich ändern soll: Gib { $starts }, { $name } oder beides an.
refused-tournament-which = Dazu passen mehrere Turniere. Wähl eins mit der Option { $option }.
refused-tournament-none = Ich habe hier kein Turnier gefunden. Erstelle eins mit { $command }.
refused-tournament-no-game-left = Die letzten Partien des Turniers haben begonnen, daher ist für dich keine mehr übrig.
refused-tournament-not-started = Dieses Turnier hat noch nicht begonnen, daher hat es keine Tabelle. Du kannst es stattdessen absagen.
refused-tournament-no-entrant = Diese Person ist für dieses Turnier nicht angemeldet.
refused-tournament-not-awaited = Kein Turnier auf diesem Server wartet auf das Ergebnis dieser Partie.
refused-tournament-not-in-game = Gewinnen kann nur eine der beiden Personen, die diese Partie spielen.
refused-tournament-own-game = Damit würdest du deine eigene Partie entscheiden. Bitte einen Admin darum.
refused-tournament-full = Dieses Turnier ist voll: Mehr als { $limit } können nicht mitspielen.
refused-tournament-entered = Du bist für dieses Turnier schon angemeldet.
refused-tournament-not-entered = Du bist für dieses Turnier nicht angemeldet.
refused-tournament-left = Du bist aus diesem Turnier ausgestiegen und kannst dich nicht wieder anmelden.
refused-tournament-out = Du bist in diesem Turnier nicht mehr dabei und kannst dich nicht wieder anmelden.
refused-tournament-not-organiser = Das darf nur, wer das Turnier erstellt hat oder Admin ist.
refused-tournament-too-few = Ein Turnier braucht mindestens { $fewest } Personen. Warte auf weitere Anmeldungen.
refused-tournament-started = Dieses Turnier hat schon begonnen. { $command } zeigt den Stand.
refused-tournament-over = Dieses Turnier ist vorbei. Erstelle ein neues mit { $command }.
refused-outdated-button = Entschuldige, dieser Button funktioniert nicht mehr. { $command } führt zu allem, was ich kann.
refused-unknown-command = Diesen Befehl kenne ich nicht. { $command } listet alle auf.
refused-bad-option = { $option } fehlt oder hat einen ungültigen Wert.

## Why a move is not allowed

illegal-none-at-home = Du hast keinen Stein am Start.
illegal-no-piece = Auf Feld { $square } hast du keinen Stein zum Ziehen.
illegal-split-count = Ein Stein zieht genau { $short }, { $long } oder die Summe, { $total }.
illegal-count = Du musst genau { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
  } weit ziehen.
illegal-forward-first = Rückwärts zieht ein Stein nur, wenn keiner deiner Steine vorwärts kann.
illegal-never-backward = In dieser Variante ziehen Steine nie rückwärts.
illegal-already-moved = Diesen Stein hast du mit diesem Wurf schon gezogen.
illegal-whole-throw = Du musst den ganzen Wurf nutzen, und nach diesem Zug ginge das nicht mehr.
illegal-larger-count = Nur ein Teil des Wurfs ist spielbar, also muss es der größere sein.

## What is in a piece's way

bar-must-stop = Jeder Stein muss erst genau auf der { $square } landen.
bar-exact-count = Von Feld { $square } geht es nur mit einer { $count } ins Ziel.
bar-first-row = Wer einen eigenen Stein in der obersten Reihe hat, darf keinen ins Ziel bringen.
bar-below-start = Weiter als bis Feld 1 kann kein Stein zurück.
bar-own-piece = Auf { $square } steht ein Stein derselben Farbe.
bar-safe-square = Der Stein auf { $square } steht auf einem sicheren Feld.
bar-pair = Das Paar auf { $first }-{ $last } ist nicht angreifbar.
bar-block = Die Blockade auf { $first }-{ $last } ist im Weg.

## Descriptions of commands and their options

about-senet = Spiel Senet, den Wettlauf aus dem alten Ägypten
about-senet-admin = Senet auf diesem Server verwalten
menu-challenge = Zu Senet herausfordern
about-help = Neu hier? Fang damit an
about-learn = Senet in drei Minuten spielend lernen
about-puzzle = Die drei Rätsel des Tages lösen
about-lobby = Mitspielen oder zuschauen
about-challenge = Direkt oder offen herausfordern
about-computer = Gegen den Computer spielen
about-throw = Die Stäbchen oder den Würfel werfen
about-move = Einen Stein ziehen
about-board = Dein Brett in diesem Kanal neu posten
about-resign = Aufgeben, Herausforderung zurückziehen
about-hint = Einen Tipp holen (in Partien gegen den Computer)
about-review = In einer beendeten Partie bessere Züge finden und sehen, wer Glück hatte
about-replay = Eine Partie Zug für Zug durchgehen
about-leaderboard = Die Besten dieses Servers ansehen
about-stats = Wertung und Bilanz einer Person ansehen
about-games = Partien einer Person auflisten
about-settings = Einstellungen ansehen und ändern
about-forget-me = Alle Daten über dich löschen
about-rules = Die Regeln lesen
about-defaults = Übliche Regeln, Bedenkzeit, Sprache und Zeitzone des Servers ansehen oder ändern
about-daily = Die Rätsel des Tages täglich in diesem Kanal posten
about-void = Eine Partie annullieren, auch eine beendete
about-hide = Jemanden in den Ranglisten aus- oder einblenden
about-season = Eine neue Wertungssaison starten
about-ban = Jemanden hier für Herausforderungen und Turniere sperren oder entsperren
about-tournament = Turniere ausrichten
about-tournament-create = Ein Turnier erstellen und die Anmeldung öffnen
about-tournament-edit = Ein Turnier, das noch nicht begonnen hat, verschieben oder umbenennen
about-tournament-start = Das Turnier jetzt starten
about-tournament-standings = Die Tabelle und deine Partie ansehen
about-tournament-leave = Aus dem Turnier aussteigen
about-tournament-cancel = Das Turnier absagen; niemand gewinnt es
about-tournament-list = Turniere dieses Servers auflisten
about-tournament-finish = Das Turnier jetzt beenden, mit Podest
about-tournament-remove = Jemanden aus dem Turnier nehmen, ohne Sperre
about-tournament-award = Eine Partie entscheiden
option-opponent = Wähl, gegen wen du spielst. Sonst darf annehmen, wer will
option-rules = Wähl die Regeln
option-points = Spiel ein Match über mehrere Runden, auf so viele Punkte
option-clock = Wähl die Bedenkzeit
option-rated = Wähl False, wenn die Partie die Wertung nicht ändern soll
option-thread = Spiel in einem neuen Thread
option-private = Spiel so, dass nur du die Partie siehst
option-level = Wähl, wie stark der Computer spielt. Sonst bekommst du deine nächste Stufe
option-game = Wähl die Partie, falls du mehrere hast
option-game-required = Wähl die Partie
option-game-latest = Wähl die Partie. Sonst ist es deine letzte
option-piece = Nenn das Feld des Steins, etwa 12, oder den Zug, etwa 12-15
option-by = Wähl, wonach sortiert wird
option-period = Zähl diese Saison oder nur diesen Monat
option-rules-counted = Zähl nur Partien nach diesen Regeln
option-season = Nenn die Nummer einer früheren Saison
option-whose = Wähl eine Person. Sonst geht es um dich
option-player = Wähl die Person
option-auto-throw = Lass mich für dich werfen
option-style = Wähl die Darstellung des Bretts, wenn du dran bist
option-pings = Pings bei Herausforderung, Ergebnis und wenn du dran bist
option-challenges = Lass dich direkt herausfordern
option-language = Wähl die Sprache der Nachrichten, die nur du siehst
option-server-language = Wähl die Sprache der Nachrichten, die alle sehen
option-hidden = Wähl False, um die Person wieder einzublenden
option-banned = Mit False hebst du die Sperre auf
option-format = Wähl den Turniermodus. Standard ist das Schweizer System
option-tournament-rules = Wähl die Regeln. Standard sind die des Servers, sonst „Schnell“
option-tournament-clock = Wähl die Bedenkzeit pro Partie. Standard sind je 5 Minuten
option-rounds = Leg die Zahl der Runden im Schweizer System fest
option-name = Gib dem Turnier einen Namen
option-starts = Nenn die Startzeit auf Englisch, etwa Friday 19:30 oder in 2 hours
option-zone = Nenn die Zeitzone, etwa Europe/Berlin
option-repeat = Wiederhole es jeden Tag oder jede Woche
option-minutes = Leg fest, wie viele Minuten eine Arena dauert. Standard sind 40
option-tournament = Wähl das Turnier
option-winner = Wähl, wer gewinnt
option-at = Nenn die Uhrzeit, etwa 09:00. Sonst gilt die jetzige
option-off = Wähl True, um die Posts zu stoppen
choice-swiss = Schweizer System
choice-knockout = K.-o.-System
choice-arena = Arena
choice-round-robin = Rundenturnier
choice-daily = jeden Tag
choice-weekly = jede Woche
choice-rating = Wertung
choice-skill = Können
choice-wins = Siege
choice-points = Punkte
choice-puzzles = Rätselserie
choice-season = diese Saison
choice-automatic = automatisch
choice-month = dieser Monat

## The terminal

terminal-welcome = Senet: Bring deine Steine über die Felder 1 bis 30 ins Ziel.
    Tippe { $learn } für Lektionen, { $help } für Hilfe oder { $quit } zum Beenden. Auch jedes Wort in [Klammern] kannst du eintippen.
terminal-resuming = Partie { $game } geht weiter. Tippe { $resign }, um sie aufzugeben.
terminal-goodbye = Alles ist in { $file } gespeichert. Derselbe Befehl setzt eine laufende Partie fort.
terminal-saved = Gespeichert als { $file }
terminal-not-saved = { $file } ließ sich nicht speichern: { $error }
terminal-throw = Werfen mit Enter
terminal-move = Dein Zug (ein Buchstabe oder Felder wie 12-15)
terminal-continue = Weiter mit Enter
terminal-next = Wie geht es weiter
