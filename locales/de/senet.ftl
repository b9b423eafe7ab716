### German, model-translated from the English catalogue.
###
### throw: Wurf, werfen
### sticks: Stäbchen
### pale side: helle Seite
### piece: Stein
### pawn: Figur
### square: Feld
### move/step: Zug, ziehen
### pair: Paar
### block: Blockade
### swap: Tausch, tauschen
### capture: schlagen
### drown: versinken
### bear off: ins Ziel bringen (off: Ziel)
### home: Start
### safe square: sicheres Feld
### game: Partie (Nr. in a board's small print)
### round: Runde
### match: Match
### rating: Wertung (rated: gewertet)
### void: annulliert
### tournament: Turnier
### bye: Freilos
### forfeit: kampflos
### Swiss: Schweizer System
### knockout: K.-o.-System
### House of Rebirth: Haus der Wiedergeburt
### House of Happiness: Haus des Glücks
### the water: das Wasser
### House of Three Truths: Haus der drei Wahrheiten
### House of Re-Atoum: Haus des Re-Atum
### House of Horus: Haus des Horus

## Shared words

language-name = Deutsch
side-dark = Dunkel
side-light = Hell
# OUTDATED former-player = Ex-Mitglied
anyone = irgendjemand
no-name = (ohne Namen)
level-novice = Neuling
level-scribe = Schreiber
level-pharaoh = Pharao
clock-5m-3s = je 5 Minuten, plus 3 Sekunden pro Zug
clock-15m-5s = je 15 Minuten, plus 5 Sekunden pro Zug
clock-2m = 2 Minuten pro Zug
clock-10m = 10 Minuten pro Zug
clock-1h = 1 Stunde pro Zug
clock-1d = 1 Tag pro Zug
clock-3d = 3 Tage pro Zug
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
step-in-words = { $from } { $to ->
    [Ziel] ins
   *[other] nach
  } { $to }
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
percent = { $whole },{ $tenth }%
page-of = Seite { $page } von { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } Min.)
rated = gewertet
unrated = ungewertet
# OUTDATED unrated-no-server = ungewertet: Dafür muss der Bot auf dem Server sein
unrated-daily-limit = ungewertet: Ihr zwei hattet heute schon { $limit ->
    [one] eine gewertete Partie
   *[other] { $limit } gewertete Partien
  }

## Buttons. Keep them very short: a phone fits two or three on a line.

button-accept = Annehmen
button-decline = Ablehnen
button-throw = Werfen
button-auto-on = Auto: an
button-auto-off = Manuell
button-more = Mehr
button-hint = Tipp
# OUTDATED button-bring-down = Nach unten holen
button-how-to-play = Anleitung
button-resign = Aufgeben
button-keep-playing = Weiterspielen
button-rematch = Revanche
button-review = Analyse
button-replay = Replay
# OUTDATED button-mistakes = Größte Fehler
button-see-in-replay = Im Replay ansehen
button-download = Download
button-previous = Zurück
button-next = Weiter
button-first = Anfang
button-last = Ende
button-back-by = { $count } zurück
button-forward-by = { $count } vor
button-learn = Spielend lernen
button-begin-lessons = Erste Lektion
button-play-computer = Gegen den Computer
button-challenge-anyone = Alle herausfordern
button-rules = Regeln
button-other-rules = Andere Regeln
button-commands = Befehle
button-share = Teilen
button-try-puzzles = Rätsel des Tages
button-throws = Würfe
button-forget-me = Vergiss mich
button-cancel = Abbrechen
button-start-season = Saison { $season } starten
button-join = Mitmachen
button-leave = Aussteigen
button-start = Starten
button-standings = Tabelle
button-cancel-tournament = Turnier absagen
button-void = Annullieren
button-auto-throw-on = Auto-Wurf einschalten
button-auto-throw-off = Auto-Wurf ausschalten
button-pings-on = Pings einschalten
button-pings-off = Pings ausschalten
button-challenges-on = Herausforderungen an
button-challenges-off = Herausforderungen aus
button-language = Sprache
button-style-tiles = Mit Kacheln
button-style-unicode = Mit Emojis
button-style-text = Als Text
button-step-drowns = { $step } versinkt

## A challenge

challenge-to-someone = { $opponent }, { $challenger } fordert dich zu einer Partie Senet heraus.
challenge-to-anyone = { $challenger } möchte Senet spielen. Wer will, kann annehmen.
challenge-goal = Ein Wettlauf über 30 Felder: Bring alle deine Steine ins Ziel.
# OUTDATED challenge-either = Beides geht: { $usual } oder { $quick }.
# OUTDATED challenge-match = Ein Match auf { $points ->
# OUTDATED     [one] { $points } Punkt
# OUTDATED    *[other] { $points } Punkte
# OUTDATED   }. Eine Runde bringt etwa 4 Punkte; die Dauer gilt pro Runde.
challenge-thread = im Thread
# OUTDATED challenge-lapses = verfällt { $when }
challenge-no-thread = Ich kann hier keinen Thread öffnen, also bleibt die Partie in diesem Kanal.
challenge-declined = { $opponent } hat die Herausforderung von { $challenger } abgelehnt.
challenge-withdrawn = { $challenger } hat die Herausforderung zurückgezogen.
# OUTDATED challenge-lapsed = Die Herausforderung von { $challenger } ist ohne Antwort verfallen.
challenge-accepted = { $challenger }, { $opponent } hat angenommen: Partie { $game } läuft.
thread-name = Senet-Partie { $game }
thread-playing = { $challenger } und { $opponent } spielen Partie { $game } in { $thread }.
thread-won = { $winner } hat in { $thread } gegen { $loser } gewonnen.
thread-void = Die Partie zwischen { $challenger } und { $opponent } in { $thread } ist annulliert.

## The board. The three headings must fit on one line beside a name.

board-to-throw = { $name } ist am Wurf
board-to-throw-again = { $name }: wirf noch mal
board-to-move = { $name } ist am Zug
board-text-to-throw = { $name }, du spielst { $side }. Du bist am Wurf.
board-text-to-move = { $name }, du spielst { $side }. Du bist am Zug.
# OUTDATED board-off = { $name } ✓{ $off }
# OUTDATED throw-sticks-in-words = Die Stäbchen zeigen { $count }
throw-die-in-words = Der Würfel zeigt { $count }
# OUTDATED throw-split-in-words = Die kurzen Stäbchen zeigen { $short }, die langen { $long }
throw-left = { $count } übrig
throw-again = danach Extrawurf
throw-backward = nur rückwärts
# OUTDATED throw-whole = ganz nutzen
board-choices = Du kannst { $steps } ziehen.
board-match = Runde { $round }, bis { $points }: { $name } { $score }, { $other } { $against }
board-game = Nr. { $game }
board-deadline = Frist: { $when }
board-clock-ends = endet { $when }
board-no-reminders = keine Erinnerungen: Ich kann hier nicht posten
board-last-warning = Letzte Warnung: Die Zeit läuft { $when } ab.
position-side = { $owner }: { $squares }; { $off } im Ziel.
position-owner = { $side }, { $name }
position-no-pieces = keine Steine
position-at-home = { $count } am Start
position-house = { $square } ({ $house })
which-step = Das kann { $steps } heißen. Was meinst du?

## What a step would do, in a word or two. These go in brackets after it.

outlook-backward = rückwärts
outlook-swap = tauscht
outlook-capture = schlägt
outlook-drown = versinkt
outlook-again = Extrawurf
outlook-safe = sicher
# OUTDATED outlook-then = dann { $count }
step-with-notes = { $step } ({ $notes })

## What happened. $throw is a count, and $play is one or more steps.

# OUTDATED told-throw-off = { $name } wirft die erste 1 und beginnt daher mit { $step }.
told-coin = Münzwurf: { $name } beginnt.
told-play = { $name } wirft { $throw }: { $play }
# OUTDATED told-play-with-waste = { $name } wirft { $throw }: { $play }; der Rest ({ $left }) ist nicht spielbar
# OUTDATED told-blank = { $name } wirft 0 und setzt aus
told-pass = { $name } wirft { $throw }: kein Zug. { $obstacle }
told-stuck = { $name } kann mit keinem Wurf ziehen. { $obstacle }
told-round-won = { $name } bringt den letzten Stein ins Ziel.
told-backward = vorwärts geht nichts
told-compelled = der ganze Wurf muss genutzt werden
told-swap = Tausch
told-capture = schlägt
told-again = Extrawurf
told-drown = versunken: zurück auf { $square }
told-drown-home = versunken: zurück zum Start
told-drown-taken = versunken; 15 ist besetzt, also zurück auf { $square }
# OUTDATED more-title = Zuletzt in Partie { $game }

## The end

# OUTDATED won = { $winner } siegt mit { $points ->
# OUTDATED     [one] { $points } Punkt
# OUTDATED    *[other] { $points } Punkten
# OUTDATED   }
won-by-resignation = { $loser } hat aufgegeben.
won-on-time = Für { $loser } ist die Zeit abgelaufen.
# OUTDATED won-round = { $winner } gewinnt Runde { $round } mit { $points ->
# OUTDATED     [one] { $points } Punkt
# OUTDATED    *[other] { $points } Punkten
# OUTDATED   }
# OUTDATED won-unplayed = { $winner } gewinnt kampflos, ungewertet.
# OUTDATED won-by-no-show = { $loser } hat keinen ersten Zug gemacht und wird nicht mehr eingeteilt. Im Schweizer System kann man wieder einsteigen.
# OUTDATED void = Die Partie zwischen { $challenger } und { $opponent } ist annulliert.
void-by-admin = Das hat ein Admin entschieden.
# OUTDATED void-on-time = Eine Seite ist nicht angetreten.
void-unplayed = Sie war vorbei, bevor es losging.
rating-change = { $name }: Wertung { $rating } ({ $change })
# OUTDATED resign-void = Partie { $game } gegen { $other } aufgeben? Sie hat noch nicht begonnen und wird daher annulliert.
resign-match = Partie { $game } gegen { $other } aufgeben? Du verlierst dann das ganze Match.
resign-game = Partie { $game } gegen { $other } aufgeben? Das zählt als Niederlage.
resigned = Du hast Partie { $game } aufgegeben.

## Help

help-senet = Senet ist ein Wettlauf für zwei aus dem alten Ägypten: Wirf die Stäbchen und zieh. Wer zuerst alle Steine im Ziel hat, gewinnt.
# OUTDATED help-new = Neu hier? Die Lektionen dauern drei Minuten, eine schnelle Partie { $shortest }-{ $longest }.
help-commands = Befehle

## Lessons. The learner plays Dark, and $you and $them are the two sides' pieces.

lessons-title = Senet lernen
lessons-history = Schon vor 5000 Jahren spielte man in Ägypten Senet, und Tutanchamun nahm seine Bretter mit ins Grab.
# OUTDATED lessons-reconstructed = Die Regeln von damals sind verloren; diese hier sind moderne Rekonstruktionen.
# OUTDATED lessons-length = { $count ->
# OUTDATED     [one] { $count } Lektion mit einem Zug.
# OUTDATED    *[other] { $count } Lektionen mit je einem Zug.
# OUTDATED   }
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } du · { $them } Gegenseite
lesson-sides-in-words = Du spielst { $you }.
lesson-try-again = { $why } Versuch es noch mal.
lessons-done = Mehr brauchst du nicht. Bereit für eine echte Partie?

lesson-track = Der Weg
# OUTDATED lesson-track-task = Die Steine schlängeln sich von 1 bis 30. Zähl die hellen Stäbchen: So weit zieht ein Stein.
# OUTDATED     Zieh deinen Stein von der 9 um die Kurve.
lesson-track-wrong = Das ist ein anderer Stein. Deiner auf der 9 steht oben rechts.
lesson-track-right = Gut! Die mittlere Reihe läuft von rechts nach links, die letzte wieder andersherum.
lesson-again = Noch mal werfen
# OUTDATED lesson-again-task = Nach einer 1, 4 oder 6 wirfst du noch mal. Ist kein Stäbchen hell, gilt das als 6.
# OUTDATED     Zieh deinen hintersten Stein nach.
# OUTDATED lesson-again-wrong = Dieser Stein ist schon weiter. Der hinterste steht auf der 12.
lesson-again-right = Gut! Jetzt dürftest du noch mal werfen. Nach einer 2 oder 3 ist die Gegenseite dran.
# OUTDATED lesson-swap = Tauschen
# OUTDATED lesson-swap-task = Landest du auf einem gegnerischen Stein, tauschen beide die Plätze.
# OUTDATED     Finde den Tausch.
lesson-swap-wrong = Das Feld ist leer. Such einen gegnerischen Stein zwei Felder vor einem deiner Steine.
lesson-swap-right = Gut! Du bist vorgerückt, und der gegnerische Stein musste zurück auf die 18.
lesson-pair = Paare
# OUTDATED lesson-pair-task = Zwei gleiche Steine nebeneinander sind ein Paar. Mit ihnen kann niemand tauschen.
# OUTDATED     Tausche mit dem Stein, der allein steht.
lesson-pair-wrong = Das Feld ist leer. Der einzelne Stein steht auf der 22.
# OUTDATED lesson-pair-right = Gut! Auf 26, 28 und 29 ist auch ein einzelner Stein sicher.
lesson-block = Blockaden
# OUTDATED lesson-block-task = Drei gleiche Steine hintereinander sind eine Blockade: Da kommt die Gegenseite nicht vorbei.
# OUTDATED     Bau selbst eine Blockade.
# OUTDATED lesson-block-wrong = Das trennt dein Paar. Stell einen dritten Stein daneben.
# OUTDATED lesson-block-right = Gut! An 11, 12 und 13 kommt jetzt kein gegnerischer Stein vorbei.
lesson-backward = Rückwärts ziehen
# OUTDATED lesson-backward-task = Kann kein Stein vorwärts, muss einer rückwärts.
# OUTDATED     Zieh so zurück, dass ein Paar entsteht.
# OUTDATED lesson-backward-wrong = So stehen beide Steine allein. Zieh den von der 16.
# OUTDATED lesson-backward-right = Gut! Kann gar kein Stein ziehen, setzt du einfach aus.
lesson-water = Das Wasser
# OUTDATED lesson-water-task = Feld 27 ist das Wasser. Ein Stein, der dort landet, versinkt und muss zurück auf die 15.
# OUTDATED     Halte deine Steine trocken.
lesson-water-wrong = Dieser Stein würde versinken und müsste zurück auf die 15.
# OUTDATED lesson-water-right = Gut! Führt dein einziger Zug aber ins Wasser, musst du ihn machen.
lesson-off = Ins Ziel
# OUTDATED lesson-off-task = Zieh über die 30 hinaus, und dein Stein verlässt das Brett: Er ist im Ziel. Wer zuerst alle im Ziel hat, gewinnt.
# OUTDATED     Bring einen Stein ins Ziel.
# OUTDATED lesson-off-wrong = Dieser Stein bleibt auf dem Brett. Der auf der 29 braucht nur eine 2.
# OUTDATED lesson-off-right = Gut! Bleibt vom Wurf etwas übrig, zieht damit ein anderer Stein. Solange du einen in der obersten Reihe hast, darf keiner ins Ziel.

## The rules. Each rule set has a name, and the five topics from "-throw" to "-off".

topic-goal = Der Wettlauf
topic-throw = Werfen
topic-move = Ziehen
topic-attack = Angreifen
topic-water = Das Wasser
topic-off = Gewinnen
# OUTDATED rules-goal = Bring deine { $pieces } Steine über die Felder 1 bis 30 und vom Brett ins Ziel. Wer zuerst alle im Ziel hat, gewinnt.
rules-track = Der Weg schlängelt sich durch drei Reihen mit je zehn Feldern.
rules-block-example = Hier hat { $them } eine Blockade auf 17, 18 und 19.
rules-attack-example = Hier hat { $them } ein Paar auf 18 und 19 und einen einzelnen Stein auf 23.
# OUTDATED rules-points = Wer gewinnt, bekommt 1 Punkt für jeden gegnerischen Stein in der letzten Reihe und 3 für jeden weiter hinten.
# OUTDATED rules-choose = Die Originalregeln von Senet sind verloren. Hier sind moderne Varianten, jeweils mit der Dauer einer Partie:

rules-classic = Klassisch
# OUTDATED rules-classic-throw = Wirf vier Stäbchen und zähl die hellen. Ist keins hell, gilt das als 6.
# OUTDATED     Nach einer 1, 4 oder 6 wirfst du noch mal.
# OUTDATED rules-classic-move = Zieh einen Stein genau so weit, wie du geworfen hast, aber nie auf einen eigenen. An einer Blockade, also drei gegnerischen Steinen hintereinander, kommst du nicht vorbei.
# OUTDATED     Kann kein Stein vorwärts, muss einer rückwärts. Kann keiner ziehen, setzt du aus.
# OUTDATED rules-classic-attack = Landest du auf einem einzelnen gegnerischen Stein, tauschen beide die Plätze.
# OUTDATED     Paare sind nicht angreifbar, Steine auf 26, 28 oder 29 auch nicht.
# OUTDATED rules-classic-water = Ein Stein, der auf der 27 landet, versinkt. Er muss zurück auf die 15 oder, wenn sie besetzt ist, auf das niedrigste freie Feld.
# OUTDATED rules-classic-off = Über die 30 hinaus geht es ins Ziel, sobald du keinen Stein mehr in der obersten Reihe hast. Bleibt vom Wurf etwas übrig, zieht damit ein anderer Stein.

rules-classic-die = Klassisch mit Würfel
# OUTDATED rules-classic-die-throw = Wirf einen Würfel, der nie eine 5 zeigt.
# OUTDATED     Nach einer 1, 4 oder 6 wirfst du noch mal.
# OUTDATED rules-classic-die-move = { rules-classic-move }
# OUTDATED rules-classic-die-attack = { rules-classic-attack }
# OUTDATED rules-classic-die-water = { rules-classic-water }
# OUTDATED rules-classic-die-off = { rules-classic-off }

rules-quick = Schnell
# OUTDATED rules-quick-throw = { rules-classic-throw }
# OUTDATED rules-quick-move = { rules-classic-move }
# OUTDATED rules-quick-attack = { rules-classic-attack }
# OUTDATED rules-quick-water = { rules-classic-water }
# OUTDATED rules-quick-off = { rules-classic-off }

rules-valentino = Valentino
# OUTDATED rules-valentino-throw = Wirf drei kurze und zwei lange Stäbchen und zähl die hellen. Ist keins hell, setzt du aus.
# OUTDATED     Zieh eine Figur um die Summe weiter oder zwei Figuren: eine um den Wert der kurzen, eine um den der langen. Nutze den ganzen Wurf, wenn es geht, sonst den höheren Wert.
# OUTDATED rules-valentino-move = Die Figuren warten am Start, in der obersten Reihe, und kommen auf Feld 10 plus Wurf ins Spiel. Sie ziehen nur vorwärts, und wer ziehen kann, muss ziehen.
# OUTDATED     Jede muss genau auf der 15 landen, bevor es weitergeht. Wer auf 15 oder 26 landet, wirft noch mal.
# OUTDATED rules-valentino-attack = Landest du auf einer einzelnen gegnerischen Figur, schlägst du sie: Sie muss zurück zum Start.
# OUTDATED     Paare kannst du nicht schlagen, Figuren auf 15, 26, 28, 29 oder 30 auch nicht.
# OUTDATED rules-valentino-water = Eine Figur, die auf der 27 landet, versinkt und muss zurück zum Start.
# OUTDATED rules-valentino-off = Ins Ziel geht es nur mit dem genauen Wurf: von Feld 26 mit einer 5, von 28 mit 3, von 29 mit 2, von 30 mit 1.

rules-valentino-equal = Valentino, gleiche Stäbchen
# OUTDATED rules-valentino-equal-throw = Wirf fünf Stäbchen und zieh eine Figur so viele Felder weit, wie Stäbchen hell sind. Ist keins hell, setzt du aus.
# OUTDATED rules-valentino-equal-move = { rules-valentino-move }
# OUTDATED rules-valentino-equal-attack = { rules-valentino-attack }
# OUTDATED rules-valentino-equal-water = { rules-valentino-water }
# OUTDATED rules-valentino-equal-off = { rules-valentino-off }

rules-kendall = Kendall
# OUTDATED rules-kendall-throw = Wirf vier Stäbchen und zähl die hellen. Ist keins hell, gilt das als 5.
# OUTDATED     Nach einer 1, 4 oder 5 wirfst du noch mal.
# OUTDATED rules-kendall-move = { rules-classic-move }
# OUTDATED rules-kendall-attack = Landest du auf einem einzelnen gegnerischen Stein, tauschen beide die Plätze.
# OUTDATED     Paare sind nicht angreifbar. Sichere Felder gibt es nicht.
# OUTDATED rules-kendall-water = Jeder Stein muss genau auf der 26 landen, bevor es weitergeht.
# OUTDATED     Landet einer auf der 27, versinkt er. Er muss zurück auf die 15 oder, wenn sie besetzt ist, auf das nächste freie Feld unter 15.
# OUTDATED rules-kendall-off = Ins Ziel geht es nur mit dem genauen Wurf: von Feld 26 mit einer 5, von 28 mit 3, von 29 mit 2, von 30 mit 1. Ein Stein auf 28, 29 oder 30 hat keinen anderen Zug.

## Hints, and why a play is best

hint-best = Zieh { $play }.
# OUTDATED hint-chances = Deine Siegchance je nach Zug:
reason-wins = Damit gewinnst du die Partie.
# OUTDATED reason-drowns = Versinken sieht übel aus, aber dort hinten nützt der Stein mehr.
reason-bears-off = Das bringt einen Stein ins Ziel.
# OUTDATED reason-captures = Das schickt eine gegnerische Figur zum Start.
# OUTDATED reason-swaps-ahead = Der Tausch wirft einen gegnerischen Stein zurück.
reason-extra-throw = Das bringt einen Extrawurf.
reason-makes-block = Das bildet eine Blockade, an der die Gegenseite nicht vorbeikommt.
reason-makes-pair = Das bildet ein Paar, und das ist nicht angreifbar.
reason-reaches-safety = Das führt auf ein sicheres Feld.
reason-avoids-water = So fällt kein Stein ins Wasser.
# OUTDATED reason-leaves-waters-reach = Das bringt einen Stein aus der Gefahrenzone am Wasser.
reason-keeps-block = So bleibt deine Blockade stehen.
reason-keeps-pair = So bleibt dein Paar zusammen.
reason-leaves-first-row = Das holt einen Stein aus der obersten Reihe.
reason-escapes = So sind weniger Steine angreifbar.
reason-keeps-safety = So bleibt ein Stein auf seinem sicheren Feld.
# OUTDATED reason-keeps-from-water = So kommt ein Stein dem Wasser nicht zu nah.
# OUTDATED reason-brings-up-last = Das holt deinen hintersten Stein nach.
reason-leads = Das bringt deinen vordersten Stein näher ans Ziel.
reason-judgement = Kein einzelner Grund entscheidet, aber so stehen deine Steine am besten.

## The daily puzzles, and the lobby

puzzle-heading = Rätsel { $number } von { $count } · { $date }
puzzle-task = Du spielst { $side }. Finde den besten Zug: Du hast einen Versuch.
puzzle-solved = Richtig: { $play } ist am besten.
puzzle-missed = Nicht ganz: { $play } war am besten.
puzzle-yours = dein Zug
puzzle-score = { $solved } von { $count } gelöst
puzzle-streak = Rätselserie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  } · Rekord: { $best }
# OUTDATED puzzle-next = Neue Rätsel { $when }
puzzle-shared = { $name } · Senet-Rätsel, { $date }
lobby-challenges = Offene Herausforderungen
# OUTDATED lobby-tournaments = Anmeldung offen
lobby-entrants = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
  }
lobby-games = Partien zum Zuschauen
lobby-empty = Hier spielt gerade niemand. Mach den Anfang!

## Reviews

# OUTDATED review-key = Glück zeigt, wie viele Prozentpunkte Siegchance die Würfe gebracht oder gekostet haben. Die Kurve zeigt die Chance von { $name }; die Zahlen markieren die größten Fehler.
review-chart = Ein Diagramm der Siegchance von { $name } in Partie { $game }, Wurf für Wurf. Sie beginnt bei { $first }%, schwankt zwischen { $lowest }% und { $highest }% und endet bei { $last }%.
# OUTDATED review-flawless = Kein Zug hat nennenswert geschadet.
mistake-heading = Fehler { $number } von { $count }
# OUTDATED mistake-cost = Das hat { $cost } Siegchance gekostet.

## Replays and lists of games

replay-heading = Partie { $game } · { $page } von { $pages }
replay-goes-on = Die Partie läuft noch.
replay-record = Das Protokoll von Partie { $game }.
replay-no-log = Zu Partie { $game } sind keine Züge gespeichert.
# OUTDATED games-heading = Partien von { $name }
# OUTDATED games-none = Hier gibt es noch keine.
# OUTDATED games-key = Bei { $replay } und { $review } kannst du die Nummer einer Partie angeben.
games-against = gegen { $other }
games-between = { $challenger } und { $opponent }
progress-challenge = Herausforderung
progress-under-way = läuft
# OUTDATED progress-to-play = am Zug
# OUTDATED progress-waiting = wartet
progress-void = annulliert
progress-won = gewonnen
progress-won-by-resignation = durch Aufgabe gewonnen
progress-won-on-time = auf Zeit gewonnen
progress-lost = verloren
# OUTDATED progress-resigned = aufgegeben
progress-lost-on-time = auf Zeit verloren

## Leaderboards and statistics

leaderboard-rating = Rangliste nach Wertung
leaderboard-wins = Rangliste nach Siegen
leaderboard-points = Rangliste nach Punkten
season = Saison { $season }
leaderboard-empty = Hier steht noch niemand. Spiel eine gewertete Partie zu Ende und mach den Anfang.
leaderboard-key-rated = Wertung, Siege-Niederlagen, Punkte
leaderboard-key = Siege-Niederlagen, Punkte
# OUTDATED leaderboard-placing = Noch ohne Rang (weniger als { $games ->
# OUTDATED     [one] eine gewertete Partie
# OUTDATED    *[other] { $games } gewertete Partien
# OUTDATED   })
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
# OUTDATED stats-heading = Statistik von { $name }
# OUTDATED stats-none = Hier gibt es noch keine beendeten Partien.
stats-rating = Wertung { $rating }
stats-rank = Rang { $rank } in dieser Saison
# OUTDATED stats-placing = noch ohne Rang
stats-record = { $kind }: { $wins } gewonnen, { $losses } verloren
stats-unrated = { $rules }, ungewertet
stats-computer = Gegen { $level }
stats-winning = Serie: { $count } gewonnen · Rekord: { $best }
# OUTDATED stats-losing = Serie: { $count } verloren · Rekord: { $best } gewonnen
stats-against-you = Gegen dich: { $wins } gewonnen, { $losses } verloren
stats-titles = Turniere: { $titles } gewonnen, { $podiums }-mal auf dem Podest
throws-heading = Würfe: { $rules }
throws-row = { $count }: { $times }-mal (normal: { $low }-{ $high })
throws-key = Auch bei fairen Stäbchen liegt etwa jeder 20. Wert außerhalb des normalen Bereichs.

## Tournaments. Two names and a link share a line, so keep the lines of a round very short.

tournament-untitled = Senet-Turnier
# OUTDATED tournament-swiss = Alle spielen jede Runde, gegen jemanden mit ähnlicher Punktzahl.
# OUTDATED tournament-swiss-rounds = Alle spielen { $rounds ->
# OUTDATED     [one] eine Runde
# OUTDATED    *[other] bis zu { $rounds } Runden
# OUTDATED   }, gegen jemanden mit ähnlicher Punktzahl.
tournament-knockout = Wer verliert, scheidet aus.
tournament-nobody-yet = Noch ist niemand angemeldet.
tournament-entrants = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
  }: { $names }
# OUTDATED tournament-how-it-starts = { $name } oder ein Admin startet es, mit { $fewest } bis { $most } Personen. Sonst verfällt es { $when }.
tournament-round = Runde { $round } von { $rounds }
tournament-games-left = { $count ->
    [one] noch { $count } Partie
   *[other] noch { $count } Partien
  }
tournament-pairing = { $name } vs. { $other }
tournament-game = Partie { $game }
tournament-beat = { $winner } besiegt { $loser }
tournament-forfeited = { $winner } besiegt { $loser } kampflos
# OUTDATED tournament-both-absent = { $name } und { $other } fehlen
tournament-key-swiss = Punkte, dann Gegnerpunkte
tournament-key-knockout = gewonnene Runden
tournament-note-bye = Freilos
tournament-note-left = Ausstieg
tournament-note-absent = fehlt
tournament-note-out = raus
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
# OUTDATED tournament-own-absent = Du hast eine Partie verpasst und wirst erst wieder eingeteilt, wenn du dich neu anmeldest.
tournament-own-out = Du bist aus diesem Turnier ausgeschieden.
tournament-own-left = Du bist aus dem Turnier ausgestiegen.
# OUTDATED tournament-finished = Endstand nach { $rounds ->
# OUTDATED     [one] einer Runde
# OUTDATED    *[other] { $rounds } Runden
# OUTDATED   }
tournament-cancelled = Das Turnier ist abgesagt.
# OUTDATED tournament-lapsed = Niemand hat das Turnier rechtzeitig gestartet, daher ist es verfallen.
tournament-call = { $name } und { $other }, eure Turnierpartie steht bereit.
tournament-first-move = Macht euren ersten Zug innerhalb von { $minutes ->
    [one] einer Minute
   *[other] { $minutes } Minuten
  }, sonst verliert ihr kampflos.
tournament-first-move-in-time = Macht euren ersten Zug, bevor eure Zeit abläuft, sonst verliert ihr kampflos.
tournament-champion = { $name } gewinnt das Turnier!
tournament-no-champion = Das Turnier ist zu Ende, ohne dass es jemand gewonnen hat.
# OUTDATED tournament-created = Die Anmeldung zu deinem Turnier ist offen. Melde dich selbst an, wenn du mitspielen willst, und starte es, sobald alle dabei sind.
tournament-joined = Du bist dabei! Jede deiner Partien wird in diesem Kanal oder einem seiner Threads angekündigt.
# OUTDATED tournament-joined-again = Ab der nächsten Runde bist du wieder dabei.
# OUTDATED tournament-started = Das Turnier hat begonnen. Jede Runde startet von selbst, sobald die vorige zu Ende ist.
tournament-confirm-leaving = Aus dem Turnier aussteigen? Eine laufende Turnierpartie verlierst du damit, und du kannst nicht zurück. Deine bisherigen Ergebnisse bleiben.
# OUTDATED tournament-confirm-cancelling = Turnier absagen? Dann gewinnt es niemand. Partien, in denen beide schon gezogen haben, laufen weiter; die anderen werden annulliert.

## Settings, and being forgotten

settings-heading = Deine Einstellungen
settings-saved = Einstellungen gespeichert
settings-auto-throw-on = Die Stäbchen werden für dich geworfen.
settings-auto-throw-off = Du wirfst die Stäbchen selbst.
settings-style-tiles = Das Brett wird mit Kacheln gezeichnet.
settings-style-unicode = Das Brett wird mit einfachen Emojis gezeichnet.
settings-style-text = Das Brett wird in Worten beschrieben, für Screenreader.
settings-pings-on = Du bekommst Pings bei Herausforderungen und Ergebnissen und wenn du dran bist.
# OUTDATED settings-pings-off = Du bekommst nie Pings.
settings-challenges-on = Andere dürfen dich direkt herausfordern.
settings-challenges-off = Niemand darf dich direkt herausfordern.
settings-language-chosen = Ich spreche Deutsch mit dir.
settings-language-automatic = Ich spreche deine Discord-Sprache mit dir, wenn ich sie kann.
# OUTDATED forget-confirm = Damit gibst du deine Partien auf, steigst aus Herausforderungen und Turnieren aus und löschst auf allen Servern deine ID, deinen Namen, deine Einstellungen, Wertungen und Statistiken. Wer gegen dich gespielt hat, behält die eigenen Ergebnisse, und gepostete Nachrichten bleiben. Auch Entscheidungen von Admins und Wartezeiten zwischen Herausforderungen bleiben eine Weile, ohne deinen Namen. Das lässt sich nicht rückgängig machen.
forgotten = Erledigt: Ich weiß nicht mehr, wer du bist. Du kannst jederzeit gern neu anfangen.
language-choose = Welche Sprache soll ich mit dir sprechen?
cancelled = Es wurde nichts geändert.

## Admins

admin-defaults = Legt eine Herausforderung nichts anderes fest, gilt hier: { $rules }; { $time }.
admin-defaults-either = Legt eine Herausforderung nichts anderes fest, gilt hier: { $usual } oder { $quick }, nach Wahl der Gegenseite; { $time }.
admin-language = Sprache der öffentlichen Nachrichten hier: { $language }.
admin-language-automatic = Die Nachrichten einer Partie erscheinen in der gemeinsamen Sprache beider Seiten, sonst in der des Servers.
admin-voided = Partie { $game } ist annulliert. Sie zählt für niemanden.
admin-confirm-void = Partie { $game } annullieren, in der { $winner } gegen { $loser } gewonnen hat? Sieg, Punkte und jede Änderung der Wertung werden zurückgenommen. Das lässt sich nicht rückgängig machen.
admin-void-replayed = Im Turnier spielen die beiden noch mal.
# OUTDATED admin-void-stands = Die Turnierrunde ist vorbei, daher bleibt das Ergebnis dort bestehen.
admin-banned = { $name } ist auf diesem Server für Herausforderungen und Turniere gesperrt. { $undo } macht das rückgängig.
admin-unbanned = { $name } darf auf diesem Server an Herausforderungen und Turnieren teilnehmen.
admin-hidden = { $name } ist in den Ranglisten dieses Servers ausgeblendet und kann trotzdem spielen. { $undo } macht das rückgängig.
admin-shown = { $name } erscheint in den Ranglisten dieses Servers.
admin-confirm-season = Saison { $season } starten? Alle Wertungen beginnen von vorn, und laufende Partien zählen für die neue Saison. Die alten Ranglisten bleiben unter { $command }. Das lässt sich nicht rückgängig machen.
admin-season-started = Saison { $season } hat begonnen.
season-over = Saison { $ended } ist vorbei, Saison { $season } hat begonnen.
season-podium-row = { $name }: Wertung { $rating }, { $wins } gewonnen, { $losses } verloren
season-podium-empty = Am Ende stand niemand in der Rangliste.

## Refusals: the cause, and what to do instead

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
refused-unseen-by = { $name } kann diesen Kanal nicht sehen. Versuch es in einem gemeinsamen Kanal oder in euren Direktnachrichten.
refused-closed = { $name } möchte nicht herausgefordert werden, kann aber dich herausfordern oder eine offene Herausforderung annehmen.
refused-already-challenged = Du hast { $name } schon herausgefordert. Warte auf die Antwort oder zieh die Herausforderung mit { $command } zurück.
# OUTDATED refused-paused = Aus deiner letzten Herausforderung an { $name } ist nichts geworden. Die nächste kannst du { $when } schicken.
refused-too-many-challenges = Du hast { $limit ->
    [one] eine offene Herausforderung
   *[other] { $limit } offene Herausforderungen
  }, mehr geht nicht. Zieh erst eine zurück; { $command } listet sie auf.
refused-too-many-games = { $name } hat { $limit ->
    [one] eine laufende Partie
   *[other] { $limit } laufende Partien
  }, mehr geht nicht. Erst muss eine enden.
refused-already-playing = Ihr zwei spielt in diesem Kanal schon Partie { $game }. { $command } zeigt sie.
# OUTDATED refused-own-challenge = Das ist deine eigene Herausforderung, die muss jemand anderes annehmen. Lehnst du ab, ziehst du sie zurück.
refused-not-your-challenge = Diese Herausforderung gilt jemand anderem. Starte deine eigene mit { $command }.
refused-nothing-to-decline = Diese Herausforderung ist für alle offen, du musst sie also nicht ablehnen.
refused-not-open = Diese Herausforderung ist nicht mehr offen.
refused-opponent-gone = Diese Person spielt nicht mehr Senet. Mit { $command } findest du jemand anderen.
refused-banned = Ein Admin hat { $name } auf diesem Server für Herausforderungen und Turniere gesperrt.
refused-no-game = Du hast hier keine laufende Partie. Starte eine mit { $challenge } oder { $computer }.
# OUTDATED refused-game-elsewhere = In diesem Kanal hast du keine laufende Partie. { $command } mit ihrer Nummer holt eine hierher:
refused-which-game = Welche Partie? Gib ihre Nummer in der Option { $option } an:
refused-no-such-game = Hier gibt es keine Partie { $game }. Eine Partie ist nur dort zu sehen, wo sie gespielt wurde; { $command } listet deine auf.
refused-no-finished-game = Du hast hier noch keine Partie beendet.
refused-unreadable = Entschuldige, ich kann Partie { $game } nicht lesen und habe sie beiseitegelegt. Sie stört nicht, du kannst also eine neue starten.
refused-not-your-game = Diese Partie spielen zwei andere. Starte deine eigene mit { $command }.
# OUTDATED refused-other-conversation = Partie { $game } läuft in einer anderen Unterhaltung. Spiel sie dort; { $command } geht überall.
# OUTDATED refused-changed = Die Partie ist inzwischen weitergegangen, daher wurde nichts ausgeführt. { $command } zeigt den aktuellen Stand.
refused-not-accepted = Partie { $game } ist eine Herausforderung, die noch nicht angenommen wurde.
refused-not-finished = Partie { $game } ist noch nicht zu Ende.
refused-never-played = Partie { $game } war eine Herausforderung, die nie angenommen wurde.
refused-over = Partie { $game } ist vorbei. Starte eine neue mit { $command }.
refused-already-void = Partie { $game } ist schon annulliert.
refused-not-your-turn = Du bist nicht dran, sondern { $other }.
# OUTDATED refused-throw-first = Wirf zuerst: { $command }.
refused-already-thrown = Du hast schon geworfen.
# OUTDATED refused-unreadable-step = Das verstehe ich nicht als Zug. Nenn ein Feld von 1 bis 30 oder zwei, etwa 12-15.
# OUTDATED refused-no-such-step = Dazu passt kein erlaubter Zug.
# OUTDATED refused-ambiguous = Dazu passt mehr als ein Zug.
# OUTDATED refused-hint = Tipps gibt es nur gegen den Computer. Hinterher analysiert { $command } jede Partie.
# OUTDATED refused-too-long = Diese Partie ist zu lang für eine Analyse: Die Grenze liegt bei { $limit } Zügen. { $command } zeigt sie trotzdem ganz.
refused-still-busy = Ich arbeite noch an deinen vorigen Anfragen. Warte auf die Antworten und versuch es dann noch mal.
refused-busy = Ich habe gerade sehr viel zu tun. Versuch es bitte gleich noch mal.
# OUTDATED refused-puzzle-tried = Deinen einen Versuch bei diesem Rätsel hattest du schon. Mit { $command } geht es weiter.
# OUTDATED refused-puzzle-expired = Dieses Rätsel ist von einem anderen Tag. { $command } zeigt die von heute.
# OUTDATED refused-server-only = Das gibt es nur auf Servern, nicht in Direktnachrichten.
refused-rating-per-season = Eine Wertung gilt für die ganze Saison und alle Regeln. Für einen Monat oder eine Variante wähle { $wins } oder { $points }.
refused-month-with-season = Eine Rangliste gilt für einen Monat oder eine Saison. Lass { $period } oder { $season } weg.
refused-no-such-season = Auf diesem Server läuft Saison { $season }. Wähle also eine von 1 bis { $season }.
refused-needs-manage-server = Dafür brauchst du die Berechtigung „Server verwalten“.
refused-season-changed = Inzwischen hat eine neue Saison begonnen, daher wurde nichts geändert.
refused-tournament-needs-server = Turniere gibt es nur auf Discord-Servern, die mich hinzugefügt haben.
refused-tournament-cannot-post = Ich kann in diesem Kanal nicht posten, könnte also die Runden nicht ankündigen. Nimm einen anderen oder bitte einen Admin, mir hier Lese- und Schreibrechte zu geben.
refused-tournament-one-here = In diesem Kanal gibt es schon ein Turnier. { $command } zeigt es; ein anderer Kanal kann sein eigenes haben.
refused-tournament-name = Ein Turniername darf höchstens { $limit } Zeichen haben.
# OUTDATED refused-tournament-rounds = Im K.-o.-System ergibt sich die Zahl der Runden aus den Anmeldungen. Lass { $option } weg.
# OUTDATED refused-tournament-none = In diesem Kanal gibt es kein Turnier. Erstelle eins mit { $command }.
refused-tournament-full = Dieses Turnier ist voll: Mehr als { $limit } können nicht mitspielen.
refused-tournament-entered = Du bist bei diesem Turnier schon dabei.
refused-tournament-not-entered = Du bist bei diesem Turnier nicht dabei.
# OUTDATED refused-tournament-left = Du bist aus diesem Turnier ausgestiegen, und das ist endgültig.
# OUTDATED refused-tournament-not-organiser = Nur wer das Turnier erstellt hat oder Admin ist, kann es starten oder absagen.
refused-tournament-too-few = Ein Turnier braucht mindestens { $fewest } Personen. Warte auf weitere Anmeldungen.
# OUTDATED refused-tournament-started = Dieses Turnier hat schon begonnen. Mit { $command } kannst du es verfolgen.
refused-tournament-over = Dieses Turnier ist vorbei. Erstelle ein neues mit { $command }.
refused-unknown-press = Diese Auswahl kenne ich nicht. { $command } zeigt deine Partie noch mal.
refused-unknown-command = Diesen Befehl kenne ich nicht. { $command } listet alle auf.
refused-bad-option = { $option } fehlt oder hat einen ungültigen Wert.

## Why a step is not allowed

illegal-none-at-home = Du hast keinen Stein am Start.
illegal-no-piece = Auf { $square } hast du keinen Stein zum Ziehen.
# OUTDATED illegal-split-count = Eine Figur zieht genau { $short }, { $long } oder die Summe, { $total }.
# OUTDATED illegal-count = Ein Stein zieht genau so weit wie geworfen, hier also { $count }.
illegal-forward-first = Rückwärts zieht ein Stein nur, wenn keiner vorwärts kann.
# OUTDATED illegal-never-backward = Nach diesen Regeln ziehen Figuren nie rückwärts.
# OUTDATED illegal-already-moved = Diese Figur hat schon einen Wert dieses Wurfs genutzt.
# OUTDATED illegal-whole-throw = Der ganze Wurf muss genutzt werden, und nach diesem Zug ginge das nicht mehr.
# OUTDATED illegal-larger-count = Nur einer der beiden Werte ist spielbar, also muss es der höhere sein.

## What is in a piece's way. These also explain a pass to both players, so they address nobody.

bar-must-stop = Jeder Stein muss erst genau auf der { $square } landen.
bar-exact-count = Von Feld { $square } geht es nur mit einer { $count } ins Ziel.
# OUTDATED bar-first-row = Solange ein Stein derselben Farbe in der obersten Reihe steht, darf keiner ins Ziel.
# OUTDATED bar-below-start = Weiter als bis Feld 1 geht es nicht zurück.
# OUTDATED bar-own-piece = Auf { $square } steht ein Stein derselben Farbe.
bar-safe-square = Der Stein auf { $square } steht auf einem sicheren Feld.
bar-pair = Das Paar auf { $first }-{ $last } ist nicht angreifbar.
bar-block = Die Blockade auf { $first }-{ $last } ist im Weg.

## Descriptions of commands and their options: at most 100 characters each

about-senet = Spiel Senet, den Wettlauf aus dem alten Ägypten
about-senet-admin = Senet auf diesem Server verwalten
about-help = Neu hier? Fang damit an
about-learn = Senet in drei Minuten spielend lernen
# OUTDATED about-puzzle = Jeden Tag drei neue Rätsel
about-lobby = Partien zum Mitspielen oder Zuschauen
about-challenge = Jemanden herausfordern, direkt oder offen
about-computer = Gegen den Computer spielen
about-throw = Die Stäbchen werfen
about-move = Einen Stein ziehen
# OUTDATED about-board = Dein Brett hier noch mal zeigen
about-resign = Aufgeben oder Herausforderung zurückziehen
# OUTDATED about-hint = Ein Tipp im Spiel gegen den Computer
# OUTDATED about-review = Glück und Können in einer beendeten Partie
# OUTDATED about-replay = Durch eine Partie blättern
# OUTDATED about-leaderboard = Die Besten auf diesem Server
# OUTDATED about-stats = Wertung und Bilanz einer Person
# OUTDATED about-games = Die Partien einer Person
about-settings = Deine Einstellungen ansehen oder ändern
about-forget-me = Alle Daten über dich löschen
about-rules = Die Regeln lesen
# OUTDATED about-defaults = Standard für Regeln, Zeit und Sprache ansehen oder ändern
about-void = Eine Partie annullieren, auch eine beendete
about-hide = Jemanden in den Ranglisten aus- oder einblenden
about-season = Eine neue Wertungssaison starten
# OUTDATED about-ban = Jemanden hier für Herausforderungen und Turniere sperren oder entsperren
# OUTDATED about-tournament = Ein Turnier in diesem Kanal ausrichten
# OUTDATED about-tournament-create = Ein Turnier zur Anmeldung öffnen
# OUTDATED about-tournament-start = Anmeldung schließen und die erste Runde starten
# OUTDATED about-tournament-standings = Die Runde, die Tabelle und deine Partie
about-tournament-leave = Aus dem Turnier aussteigen
# OUTDATED about-tournament-cancel = Das Turnier absagen
# OUTDATED option-opponent = Gegen wen (ohne Angabe: offen für alle)
# OUTDATED option-rules = Welche Regeln
# OUTDATED option-points = Match auf so viele Punkte (eine Runde bringt etwa 4)
# OUTDATED option-clock = Wie viel Bedenkzeit es gibt
# OUTDATED option-rated = Ob die Partie für die Ranglisten zählt (ohne Angabe: ja)
# OUTDATED option-thread = In einem eigenen Thread spielen
# OUTDATED option-private = Nur du siehst die Partie
# OUTDATED option-level = Spielstärke (ohne Angabe: Schreiber)
# OUTDATED option-game = Welche Partie, falls du mehrere hast
# OUTDATED option-game-required = Welche Partie
# OUTDATED option-game-latest = Welche Partie (ohne Angabe: deine letzte)
# OUTDATED option-piece = Das Feld des Steins, etwa 12, oder der Zug, etwa 12-15
# OUTDATED option-by = Wonach sortiert wird
# OUTDATED option-period = Welche Partien zählen
# OUTDATED option-rules-counted = Nur diese Regeln zählen
# OUTDATED option-season = Nummer einer früheren Saison
# OUTDATED option-whose = Von wem (ohne Angabe: von dir)
# OUTDATED option-player = Welche Person
option-auto-throw = Die Stäbchen für dich werfen lassen
# OUTDATED option-style = Wie das Brett aussieht, wenn du dran bist
option-pings = Pings bei Herausforderungen und Ergebnissen und wenn du dran bist
option-challenges = Andere dürfen dich direkt herausfordern
# OUTDATED option-language = Sprache für alles, was nur du siehst
# OUTDATED option-server-language = Sprache der öffentlichen Nachrichten
# OUTDATED option-hidden = False blendet die Person wieder ein
# OUTDATED option-banned = False hebt die Sperre auf
# OUTDATED option-format = Turniermodus (ohne Angabe: Schweizer System)
# OUTDATED option-tournament-rules = Welche Regeln (ohne Angabe: Schnell)
# OUTDATED option-tournament-clock = Bedenkzeit (ohne Angabe: je 5 Minuten). Mit Tagen wird es eine Liga
# OUTDATED option-rounds = Runden im Schweizer System (ohne Angabe: genug für einen klaren Sieg)
# OUTDATED option-name = Wie es heißen soll
choice-swiss = Schweizer System
choice-knockout = K.-o.-System
choice-rating = Wertung
choice-wins = Siege
choice-points = Punkte
# OUTDATED choice-season = die Saison
choice-automatic = automatisch
choice-month = dieser Monat

## The terminal. $learn, $help, $quit and $resign are words to type.

terminal-welcome = Senet: Bring deine Steine über die Felder 1 bis 30 ins Ziel.
    Tippe { $learn } für Lektionen, { $help } für Hilfe oder { $quit } zum Beenden. Auch jedes Wort in [Klammern] kannst du eintippen.
terminal-resuming = Partie { $game } geht weiter. Tippe { $resign }, um sie aufzugeben.
terminal-goodbye = Alles ist in { $file } gespeichert. Derselbe Befehl setzt eine laufende Partie fort.
terminal-saved = Gespeichert als { $file }
terminal-not-saved = { $file } ließ sich nicht speichern: { $error }
terminal-throw = Werfen mit Enter
# OUTDATED terminal-move = Dein Zug (ein Buchstabe oder etwa 12-15)
terminal-continue = Weiter mit Enter
terminal-next = Wie geht es weiter
