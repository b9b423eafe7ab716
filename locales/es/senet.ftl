### Spanish, for both Spain and Latin America. Model-translated from the English.
###
### throw: tirada, tirar
### sticks: palos
### pale side: lado claro (a pale stick: palo claro)
### piece: ficha
### pawn: peón
### square: casilla
### move/step: jugada, mover / movimiento
### pair: pareja
### block: barrera
### swap: intercambio, intercambiar
### capture: captura, capturar
### drown: ahogarse
### bear off: sacar (never used for a throw)
### home: casa
### safe square: casilla segura
### game: partida
### round: ronda
### match: encuentro
### rule set: modo
### replay: repaso
### challenge: reto, retar
### computer: la máquina
### puzzle: acertijo
### rating: rating (rated: puntuable; unrated: amistosa)
### leaderboard: clasificación
### tournament: torneo
### standings: posiciones
### Swiss, knockout: suizo, eliminatoria
### bye: descanso
### House of Rebirth: Casa del Renacimiento
### House of Happiness: Casa de la Felicidad
### the water: el agua
### House of Three Truths: Casa de las Tres Verdades
### House of Re-Atoum: Casa de Ra-Atum
### House of Horus: Casa de Horus

## Shared words

language-name = Español
side-dark = Oscuras
side-light = Claras
# OUTDATED former-player = Alguien que se fue
anyone = cualquiera
no-name = (sin nombre)
level-novice = Aprendiz
level-scribe = Escriba
level-pharaoh = Faraón
clock-5m-3s = 5 minutos por bando, más 3 segundos por jugada
clock-15m-5s = 15 minutos por bando, más 5 segundos por jugada
clock-2m = 2 minutos por jugada
clock-10m = 10 minutos por jugada
clock-1h = 1 hora por jugada
clock-1d = 1 día por jugada
clock-3d = 3 días por jugada
style-tiles = casillas dibujadas
style-unicode = emojis simples
style-text = texto, para lectores de pantalla
house-15 = Renacimiento
house-26 = Felicidad
house-27 = el agua
house-28 = Tres Verdades
house-29 = Ra-Atum
house-30 = Horus
place-home = casa
place-off = fuera
typed-home = casa, inicio
typed-off = fuera, afuera, meta, sacar
typed-to = a, al, hasta, hacia
typed-filler = de, del, desde, el, la, casilla, casillero, ficha, peón, peon, mover, mueve, muevo
step-in-words = { $from } a { $to }
steps-in-order = { $first } y luego { $second }
no-move = sin jugada
month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
  } de { $year }
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
  } { $year }
percent = { $whole }.{ $tenth }%
page-of = Página { $page } de { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } min)
rated = puntuable
unrated = amistosa
# OUTDATED unrated-no-server = amistosa: solo hay rating con el bot en un servidor
unrated-daily-limit = amistosa: hoy ya se llegó al máximo de { $limit } puntuables con el mismo rival

## Buttons. Keep them very short: a phone fits two or three on a line.

button-accept = Aceptar
button-decline = Rechazar
button-throw = Tirar
button-auto-on = Auto: sí
button-auto-off = Auto: no
button-more = Más
button-hint = Pista
# OUTDATED button-bring-down = Bajar el tablero
button-how-to-play = Cómo se juega
button-resign = Rendirse
button-keep-playing = Seguir jugando
button-rematch = Revancha
button-review = Análisis
button-replay = Repaso
# OUTDATED button-mistakes = Peores jugadas
button-see-in-replay = Ver en el repaso
button-download = Descargar
button-previous = Anterior
button-next = Siguiente
button-first = Inicio
button-last = Final
button-back-by = Atrás { $count }
button-forward-by = Adelante { $count }
button-learn = Aprender jugando
button-begin-lessons = Primera lección
button-play-computer = Contra la máquina
button-challenge-anyone = Retar a cualquiera
button-rules = Reglas
button-other-rules = Otros modos
button-commands = Comandos
button-share = Compartir
button-try-puzzles = Acertijos de hoy
button-throws = Tiradas
button-forget-me = Olvídame
button-cancel = Cancelar
button-start-season = Iniciar temporada { $season }
button-join = Unirse
button-leave = Retirarse
button-start = Iniciar
button-standings = Posiciones
button-cancel-tournament = Cancelar el torneo
button-void = Anularla
button-auto-throw-on = Activar autotirada
button-auto-throw-off = Desactivar autotirada
button-pings-on = Activar menciones
button-pings-off = Desactivar menciones
button-challenges-on = Permitir retos
button-challenges-off = No permitir retos
button-language = Idioma
button-style-tiles = Usar dibujos
button-style-unicode = Usar emojis
button-style-text = Usar texto
button-step-drowns = { $step } se ahoga

## A challenge

challenge-to-someone = { $opponent }, { $challenger } te reta a jugar al Senet.
challenge-to-anyone = { $challenger } quiere jugar al Senet. Cualquiera puede aceptar.
challenge-goal = Recorre las 30 casillas y saca tus fichas antes que tu rival.
# OUTDATED challenge-either = Puedes elegir: { $usual } o { $quick }.
# OUTDATED challenge-match = Encuentro a { $points ->
# OUTDATED     [one] { $points } punto
# OUTDATED    *[other] { $points } puntos
# OUTDATED   }. Cada ronda da unos 4 puntos y dura lo indicado.
challenge-thread = en un hilo
# OUTDATED challenge-lapses = vence { $when }
challenge-no-thread = No puedo abrir un hilo aquí, así que la partida se queda en este canal.
challenge-declined = { $opponent } rechazó el reto de { $challenger }.
challenge-withdrawn = { $challenger } retiró el reto.
# OUTDATED challenge-lapsed = El reto de { $challenger } venció sin respuesta.
challenge-accepted = { $challenger }, { $opponent } aceptó tu reto: empieza la partida { $game }.
thread-name = Senet: partida { $game }
thread-playing = { $challenger } y { $opponent } juegan la partida { $game } en { $thread }.
thread-won = { $winner } venció a { $loser } en { $thread }.
thread-void = La partida entre { $challenger } y { $opponent } en { $thread } queda anulada.

## The board. The three headings must fit on one line beside a name.

board-to-throw = { $name }: te toca tirar
board-to-throw-again = { $name }: tira otra vez
board-to-move = { $name }: te toca mover
board-text-to-throw = { $name }, juegas con las { $side }. Te toca tirar.
board-text-to-move = { $name }, juegas con las { $side }. Te toca mover.
# OUTDATED board-off = { $name } ✓{ $off }
# OUTDATED throw-sticks-in-words = Los palos marcan { $count }
throw-die-in-words = El dado marca { $count }
# OUTDATED throw-split-in-words = Los palos cortos marcan { $short } y los largos, { $long }
throw-left = { $count ->
    [one] queda { $count }
   *[other] quedan { $count }
  }
throw-again = y tiras otra vez
throw-backward = toca retroceder
# OUTDATED throw-whole = úsala entera
board-choices = Puedes jugar { $steps }.
board-match = Ronda { $round }, a { $points } pts: { $name } { $score }, { $other } { $against }
board-game = #{ $game }
board-deadline = vence { $when }
board-clock-ends = { $when }
board-no-reminders = sin recordatorios: no puedo escribir aquí
board-last-warning = Último aviso: el tiempo se acaba { $when }.
position-side = { $owner }: { $squares }; { $off } fuera del tablero.
position-owner = { $side }, { $name }
position-no-pieces = sin fichas
position-at-home = { $count } en casa
position-house = { $square } ({ $house })
which-step = Eso puede ser { $steps }. ¿Cuál eliges?

## What a step would do, in a word or two. These go in brackets after it.

outlook-backward = retrocede
outlook-swap = intercambia
outlook-capture = captura
outlook-drown = se ahoga
outlook-again = otra tirada
outlook-safe = a salvo
# OUTDATED outlook-then = luego { $count }
step-with-notes = { $step } ({ $notes })

## What happened. $throw is a count, and $play is one or more steps.

# OUTDATED told-throw-off = { $name } tiró el primer 1, así que empezó con { $step }.
told-coin = Por sorteo, empieza { $name }.
told-play = { $name } tiró { $throw }: { $play }
# OUTDATED told-play-with-waste = { $name } tiró { $throw }: { $play }; el resto ({ $left }) no se puede jugar
# OUTDATED told-blank = { $name } tiró 0 y perdió el turno
told-pass = { $name } tiró { $throw }: sin jugada. { $obstacle }
told-stuck = { $name } no puede mover con ninguna tirada. { $obstacle }
told-round-won = { $name } sacó su última ficha.
told-backward = no podía avanzar
told-compelled = hay que usar toda la tirada
told-swap = intercambio
told-capture = captura
told-again = tirada extra
told-drown = se ahogó: vuelve a la { $square }
told-drown-home = se ahogó: vuelve a casa
told-drown-taken = se ahogó; como la 15 está ocupada, vuelve a la { $square }
# OUTDATED more-title = Lo último en la partida { $game }

## The end

# OUTDATED won = { $winner } gana con { $points ->
# OUTDATED     [one] { $points } punto
# OUTDATED    *[other] { $points } puntos
# OUTDATED   }
won-by-resignation = { $loser } se rindió.
won-on-time = { $loser } se quedó sin tiempo.
# OUTDATED won-round = { $winner } se lleva la ronda { $round } con { $points ->
# OUTDATED     [one] { $points } punto
# OUTDATED    *[other] { $points } puntos
# OUTDATED   }
# OUTDATED won-unplayed = { $winner } gana sin jugar; no puntúa para el rating.
# OUTDATED won-by-no-show = { $loser } no hizo su primera jugada y queda fuera de las próximas rondas. Si el torneo es suizo, puede volver a unirse.
# OUTDATED void = La partida entre { $challenger } y { $opponent } queda anulada.
void-by-admin = Así lo decidió un admin.
# OUTDATED void-on-time = Alguien no se presentó.
void-unplayed = Terminó antes de empezar.
rating-change = { $name }: rating { $rating } ({ $change })
# OUTDATED resign-void = ¿Te rindes en la partida { $game } contra { $other }? Aún no ha empezado, así que quedará anulada.
resign-match = ¿Te rindes en la partida { $game } contra { $other }? Perderás todo el encuentro.
resign-game = ¿Te rindes en la partida { $game } contra { $other }? Cuenta como derrota.
resigned = Te rendiste en la partida { $game }.

## Help

help-senet = El Senet es un juego de carreras del antiguo Egipto, para dos: tira los palos y saca tus fichas del tablero antes que tu rival.
# OUTDATED help-new = ¿Es tu primera vez? Las lecciones duran tres minutos y una partida rápida, de { $shortest } a { $longest }.
help-commands = Comandos

## Lessons. The learner plays Dark, and $you and $them are the two sides' pieces.

lessons-title = Aprende a jugar al Senet
lessons-history = En Egipto ya se jugaba al Senet hace 5000 años, y a Tutankamón lo enterraron con sus tableros.
# OUTDATED lessons-reconstructed = Las reglas originales se perdieron: estas son reconstrucciones modernas.
# OUTDATED lessons-length = { $count ->
# OUTDATED     [one] { $count } lección de una jugada.
# OUTDATED    *[other] { $count } lecciones, de una jugada cada una.
# OUTDATED   }
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } tú · { $them } tu rival
lesson-sides-in-words = Juegas con las { $you }.
lesson-try-again = { $why } Prueba otra vez.
lessons-done = Ya sabes todo lo necesario. ¿Te animas a una partida de verdad?

lesson-track = El recorrido
# OUTDATED lesson-track-task = Las fichas van en zigzag de la casilla 1 a la 30. Los palos claros dicen cuánto avanzas.
# OUTDATED     Toma la curva con tu ficha de la 9.
lesson-track-wrong = Esa es otra ficha. La tuya de la 9 está en la fila de arriba, a la derecha.
lesson-track-right = ¡Bien! La fila del medio va de derecha a izquierda, y la última vuelve a girar.
lesson-again = Tirar otra vez
# OUTDATED lesson-again-task = Tras un 1, un 4 o un 6, tiras otra vez. Si no sale ningún palo claro, vale 6.
# OUTDATED     Avanza la ficha que va más atrás.
# OUTDATED lesson-again-wrong = Esa ficha va más adelante. La última es la de la casilla 12.
lesson-again-right = ¡Bien! Y ahora tirarías otra vez. Tras un 2 o un 3, tu turno termina.
# OUTDATED lesson-swap = El intercambio
# OUTDATED lesson-swap-task = Si caes sobre una ficha rival, las dos intercambian sus casillas.
# OUTDATED     Encuentra el intercambio.
lesson-swap-wrong = Esa casilla está vacía. Busca una ficha rival dos casillas por delante.
lesson-swap-right = ¡Bien! Tú avanzaste y la ficha rival retrocedió a la 18.
lesson-pair = Las parejas
# OUTDATED lesson-pair-task = Dos fichas seguidas del mismo color son una pareja: no se las puede atacar.
# OUTDATED     Intercambia con la que está sola.
lesson-pair-wrong = Esa casilla está vacía. La ficha que va sola está en la 22.
# OUTDATED lesson-pair-right = ¡Bien! En las casillas 26, 28 y 29, hasta una ficha sola está a salvo.
lesson-block = Las barreras
# OUTDATED lesson-block-task = Tres fichas seguidas del mismo color son una barrera, y el otro bando no puede saltarla.
# OUTDATED     Forma tu propia barrera.
# OUTDATED lesson-block-wrong = Así rompes tu pareja. Pon una tercera ficha a su lado.
# OUTDATED lesson-block-right = ¡Bien! Ahora ninguna ficha rival puede saltar las casillas 11, 12 y 13.
lesson-backward = Retroceder
# OUTDATED lesson-backward-task = Si ninguna ficha puede avanzar, una tiene que retroceder.
# OUTDATED     Retrocede y forma una pareja.
# OUTDATED lesson-backward-wrong = Así las dos fichas quedan solas. Mueve la de la casilla 16.
# OUTDATED lesson-backward-right = ¡Bien! Y si ninguna ficha puede moverse, simplemente pierdes el turno.
lesson-water = El agua
# OUTDATED lesson-water-task = La casilla 27 es el agua. La ficha que cae ahí se ahoga y vuelve a la 15.
# OUTDATED     Que no se te moje ninguna.
lesson-water-wrong = Esa ficha se ahogaría y volvería a la 15.
# OUTDATED lesson-water-right = ¡Bien! Pero si tu única jugada es caer al agua, tienes que hacerla.
lesson-off = Sacar fichas
# OUTDATED lesson-off-task = Pasa de la casilla 30 para sacar una ficha del tablero. Gana quien saque todas las suyas primero.
# OUTDATED     Saca una.
# OUTDATED lesson-off-wrong = Esa ficha se queda en el tablero. La de la 29 solo necesita un 2.
# OUTDATED lesson-off-right = ¡Bien! Lo que sobre de la tirada mueve otra ficha. No puedes sacar mientras tengas alguna en la fila de arriba.

## The rules. Each rule set has a name, and the five topics from "-throw" to "-off".

topic-goal = La carrera
topic-throw = Tirar
topic-move = Mover
topic-attack = Atacar
topic-water = El agua
topic-off = Ganar
# OUTDATED rules-goal = Lleva tus { $pieces } fichas de la casilla 1 a la 30 y sácalas del tablero. Gana quien las saque todas primero.
rules-track = El recorrido va en zigzag por tres filas de diez casillas.
rules-block-example = Aquí hay una barrera de { $them } en las casillas 17, 18 y 19.
rules-attack-example = Aquí hay una pareja de { $them } en las casillas 18 y 19, y una ficha sola en la 23.
# OUTDATED rules-points = Quien gana suma 1 punto por cada ficha rival en la última fila, y 3 por cada una que esté más atrás.
# OUTDATED rules-choose = Las reglas originales del Senet se perdieron. Estos son los modos actuales y lo que dura una partida en cada uno:

rules-classic = Clásico
# OUTDATED rules-classic-throw = Tira cuatro palos y cuenta los claros. Si no hay ninguno, vale 6.
# OUTDATED     Tras un 1, un 4 o un 6, tira otra vez.
# OUTDATED rules-classic-move = Mueve una ficha justo lo que marque la tirada, sin caer sobre otra tuya. No puedes saltar una barrera: tres fichas rivales seguidas.
# OUTDATED     Si ninguna ficha puede avanzar, una tiene que retroceder. Si ninguna puede moverse, tu turno termina.
# OUTDATED rules-classic-attack = Si caes sobre una ficha rival que está sola, las dos intercambian sus casillas.
# OUTDATED     No se puede atacar a una pareja, ni a una ficha en la 26, la 28 o la 29.
# OUTDATED rules-classic-water = La ficha que cae en la 27 se ahoga. Vuelve a la 15 o, si está ocupada, a la casilla libre de número más bajo.
# OUTDATED rules-classic-off = Pasa de la 30 para sacar una ficha, siempre que no te quede ninguna en la fila de arriba. Lo que sobre de la tirada mueve otra ficha.

rules-classic-die = Clásico con dado
# OUTDATED rules-classic-die-throw = Tira un dado, en el que nunca sale el 5.
# OUTDATED     Tras un 1, un 4 o un 6, tira otra vez.
# OUTDATED rules-classic-die-move = { rules-classic-move }
# OUTDATED rules-classic-die-attack = { rules-classic-attack }
# OUTDATED rules-classic-die-water = { rules-classic-water }
# OUTDATED rules-classic-die-off = { rules-classic-off }

rules-quick = Rápido
# OUTDATED rules-quick-throw = { rules-classic-throw }
# OUTDATED rules-quick-move = { rules-classic-move }
# OUTDATED rules-quick-attack = { rules-classic-attack }
# OUTDATED rules-quick-water = { rules-classic-water }
# OUTDATED rules-quick-off = { rules-classic-off }

rules-valentino = Valentino
# OUTDATED rules-valentino-throw = Tira tres palos cortos y dos largos, y cuenta los claros. Si no hay ninguno, pierdes el turno.
# OUTDATED     Mueve un peón con el total, o dos peones: uno con los cortos y otro con los largos. Usa toda la tirada si puedes; si no, el valor mayor.
# OUTDATED rules-valentino-move = Los peones esperan en casa (la fila de arriba) y entran contando desde la 10: con un 3, a la 13. Solo van hacia delante, y si pueden mover, deben hacerlo.
# OUTDATED     Cada uno tiene que caer justo en la 15 antes de seguir. Caer en la 15 o la 26 da otra tirada.
# OUTDATED rules-valentino-attack = Si caes sobre un peón rival que está solo, lo capturas: vuelve a casa.
# OUTDATED     No se puede capturar a una pareja, ni a un peón en las casillas 15, 26, 28, 29 o 30.
# OUTDATED rules-valentino-water = El peón que cae en la 27 se ahoga y vuelve a casa.
# OUTDATED rules-valentino-off = Saca cada peón con el valor exacto: 5 desde la 26, 3 desde la 28, 2 desde la 29 o 1 desde la 30.

rules-valentino-equal = Valentino, palos iguales
# OUTDATED rules-valentino-equal-throw = Tira cinco palos y mueve un peón tantas casillas como palos claros salgan. Si no hay ninguno, pierdes el turno.
# OUTDATED rules-valentino-equal-move = { rules-valentino-move }
# OUTDATED rules-valentino-equal-attack = { rules-valentino-attack }
# OUTDATED rules-valentino-equal-water = { rules-valentino-water }
# OUTDATED rules-valentino-equal-off = { rules-valentino-off }

rules-kendall = Kendall
# OUTDATED rules-kendall-throw = Tira cuatro palos y cuenta los claros. Si no hay ninguno, vale 5.
# OUTDATED     Tras un 1, un 4 o un 5, tira otra vez.
# OUTDATED rules-kendall-move = { rules-classic-move }
# OUTDATED rules-kendall-attack = Si caes sobre una ficha rival que está sola, las dos intercambian sus casillas.
# OUTDATED     No se puede atacar a una pareja. No hay casillas seguras.
# OUTDATED rules-kendall-water = Cada ficha tiene que caer justo en la 26 antes de seguir.
# OUTDATED     La que cae en la 27 se ahoga. Vuelve a la 15 o, si está ocupada, a la primera casilla libre que haya detrás.
# OUTDATED rules-kendall-off = Saca cada ficha con el valor exacto: 5 desde la 26, 3 desde la 28, 2 desde la 29 o 1 desde la 30. Una ficha en la 28, la 29 o la 30 no tiene otra jugada.

## Hints, and why a play is best

hint-best = Juega { $play }.
# OUTDATED hint-chances = Tu probabilidad de ganar tras cada jugada:
reason-wins = Gana la partida.
# OUTDATED reason-drowns = Ahogarse parece malo, pero la ficha es más útil ahí atrás.
reason-bears-off = Saca una ficha.
# OUTDATED reason-captures = Manda un peón rival a casa.
# OUTDATED reason-swaps-ahead = El intercambio manda atrás una ficha rival.
reason-extra-throw = Te da otra tirada.
reason-makes-block = Forma una barrera, que el otro bando no puede saltar.
reason-makes-pair = Forma una pareja, a la que no se puede atacar.
reason-reaches-safety = Llega a una casilla segura.
reason-avoids-water = Evita el agua.
# OUTDATED reason-leaves-waters-reach = Libra a una ficha del peligro del agua.
reason-keeps-block = Mantiene unida tu barrera.
reason-keeps-pair = Mantiene unida tu pareja.
reason-leaves-first-row = Baja una ficha de la fila de arriba.
reason-escapes = Deja menos fichas expuestas a un ataque.
reason-keeps-safety = Mantiene una ficha en su casilla segura.
# OUTDATED reason-keeps-from-water = Evita que una ficha se acerque demasiado al agua.
# OUTDATED reason-brings-up-last = Avanza tu ficha más atrasada.
reason-leads = Acerca al final tu ficha más adelantada.
reason-judgement = No hay una sola razón, pero es la que deja tus fichas en mejor posición.

## The daily puzzles, and the lobby

puzzle-heading = Acertijo { $number } de { $count } · { $date }
puzzle-task = Juegas con { $side }. Encuentra la mejor jugada: tienes un solo intento.
puzzle-solved = ¡Correcto! Lo mejor es { $play }.
puzzle-missed = No del todo: lo mejor era { $play }.
puzzle-yours = la tuya
puzzle-score = Resueltos: { $solved } de { $count }
puzzle-streak = Racha de acertijos: { $days ->
    [one] { $days } día
   *[other] { $days } días
  } · récord: { $best }
# OUTDATED puzzle-next = Nuevos acertijos { $when }
puzzle-shared = { $name } · Acertijos de Senet, { $date }
lobby-challenges = Esperando rival
# OUTDATED lobby-tournaments = Inscripción abierta
lobby-entrants = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
  }
lobby-games = Partidas para ver
lobby-empty = Ahora no hay nadie jugando aquí. ¡Empieza tú!

## Reviews

# OUTDATED review-key = La suerte es cuánta probabilidad de ganar, sobre 100, dieron o quitaron los palos. El gráfico sigue la probabilidad de { $name }; sus números señalan las peores jugadas.
review-chart = Gráfico de la probabilidad que tuvo { $name } de ganar la partida { $game }, tirada a tirada. Empieza en { $first }%, varía entre { $lowest }% y { $highest }%, y termina en { $last }%.
# OUTDATED review-flawless = No hubo ningún error de importancia.
mistake-heading = Error { $number } de { $count }
# OUTDATED mistake-cost = Le costó un { $cost } de probabilidad de ganar.

## Replays and lists of games

replay-heading = Partida { $game } · { $page } de { $pages }
replay-goes-on = La partida continúa.
replay-record = El registro de la partida { $game }.
replay-no-log = No hay jugadas guardadas de la partida { $game }.
# OUTDATED games-heading = Partidas de { $name }
# OUTDATED games-none = Aún no hay ninguna aquí.
# OUTDATED games-key = Usa { $replay } y { $review } con el número de una partida.
games-against = contra { $other }
games-between = { $challenger } y { $opponent }
progress-challenge = reto
progress-under-way = en curso
# OUTDATED progress-to-play = le toca
# OUTDATED progress-waiting = en espera
progress-void = anulada
progress-won = ganada
progress-won-by-resignation = ganada por rendición
progress-won-on-time = ganada por tiempo
progress-lost = perdida
# OUTDATED progress-resigned = perdida por rendición
progress-lost-on-time = perdida por tiempo

## Leaderboards and statistics

leaderboard-rating = Clasificación por rating
leaderboard-wins = Clasificación por victorias
leaderboard-points = Clasificación por puntos
season = temporada { $season }
leaderboard-empty = Aún no hay nadie. Termina una partida puntuable y estrena la tabla.
leaderboard-key-rated = rating, ganadas-perdidas, puntos
leaderboard-key = ganadas-perdidas, puntos
# OUTDATED leaderboard-placing = Aún sin puesto (menos de { $games ->
# OUTDATED     [one] { $games } partida puntuable
# OUTDATED    *[other] { $games } partidas puntuables
# OUTDATED   })
leaderboard-row = { $name }: { $wins ->
    [one] { $wins } ganada
   *[other] { $wins } ganadas
  }, { $losses ->
    [one] { $losses } perdida
   *[other] { $losses } perdidas
  }, { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }
leaderboard-own = { $name }, estás en el puesto { $rank } de { $players }.
leaderboard-own-placing = { $name }, tendrás puesto tras { $games ->
    [one] una partida puntuable más
   *[other] { $games } partidas puntuables más
  }.
leaderboard-absent = No estás en esta tabla.
# OUTDATED stats-heading = Estadísticas de { $name }
# OUTDATED stats-none = Aún no hay partidas terminadas aquí.
stats-rating = Rating { $rating }
stats-rank = puesto { $rank } esta temporada
# OUTDATED stats-placing = aún sin puesto
stats-record = { $kind }: { $wins ->
    [one] { $wins } ganada
   *[other] { $wins } ganadas
  }, { $losses ->
    [one] { $losses } perdida
   *[other] { $losses } perdidas
  }
stats-unrated = { $rules }, amistosas
stats-computer = Contra { $level }
stats-winning = Racha: { $count ->
    [one] { $count } ganada
   *[other] { $count } ganadas
  } · récord: { $best }
# OUTDATED stats-losing = Racha: { $count ->
# OUTDATED     [one] { $count } perdida
# OUTDATED    *[other] { $count } perdidas
# OUTDATED   } · récord: { $best ->
# OUTDATED     [one] { $best } ganada
# OUTDATED    *[other] { $best } ganadas
# OUTDATED   }
stats-against-you = Contra ti: ganó { $wins }, perdió { $losses }
stats-titles = Torneos: { $titles ->
    [one] { $titles } título
   *[other] { $titles } títulos
  }, { $podiums ->
    [one] { $podiums } podio
   *[other] { $podiums } podios
  }
throws-heading = Tiradas en modo { $rules }
throws-row = { $count }: salió { $times ->
    [one] una vez
   *[other] { $times } veces
  } (normal: { $low }-{ $high })
throws-key = Aun sin trucar los palos, más o menos 1 de cada 20 resultados queda fuera de lo normal.

## Tournaments. Two names and a link share a line, so keep the lines of a round very short.

tournament-untitled = Torneo de Senet
# OUTDATED tournament-swiss = Juegas todas las rondas, contra rivales con puntos parecidos.
# OUTDATED tournament-swiss-rounds = Juegas { $rounds ->
# OUTDATED     [one] una ronda
# OUTDATED    *[other] hasta { $rounds } rondas
# OUTDATED   }, contra rivales con puntos parecidos.
tournament-knockout = Si pierdes una partida, quedas fuera.
tournament-nobody-yet = Aún no se ha inscrito nadie.
tournament-entrants = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
  }: { $names }
# OUTDATED tournament-how-it-starts = Lo inicia { $name } o un admin, si hay de { $fewest } a { $most } participantes. Si nadie lo hace, vence { $when }.
tournament-round = Ronda { $round } de { $rounds }
tournament-games-left = { $count ->
    [one] queda { $count } partida
   *[other] quedan { $count } partidas
  }
tournament-pairing = { $name } vs. { $other }
tournament-game = partida { $game }
tournament-beat = { $winner } ganó a { $loser }
tournament-forfeited = { $winner } ganó: { $loser } se fue
# OUTDATED tournament-both-absent = { $name } y { $other } se fueron
tournament-key-swiss = puntos propios y puntos de sus rivales
tournament-key-knockout = rondas ganadas
tournament-note-bye = descanso
tournament-note-left = se fue
tournament-note-absent = ausente
tournament-note-out = fuera
tournament-row = { $name }: { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }
tournament-own-place = Estás en el puesto { $place } de { $players }, con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }.
tournament-own-game = Juegas contra { $other }
tournament-own-bye = En esta ronda descansas, y sumas un punto.
tournament-own-waiting = Esperas a que terminen las demás partidas de la ronda.
# OUTDATED tournament-own-absent = Faltaste a una partida, así que no jugarás más rondas a menos que vuelvas a unirte.
tournament-own-out = Perdiste y quedaste fuera de este torneo.
tournament-own-left = Te retiraste del torneo.
# OUTDATED tournament-finished = Posiciones finales, tras { $rounds ->
# OUTDATED     [one] una ronda
# OUTDATED    *[other] { $rounds } rondas
# OUTDATED   }
tournament-cancelled = El torneo queda cancelado.
# OUTDATED tournament-lapsed = Nadie inició el torneo a tiempo, así que ya no se jugará.
tournament-call = { $name } y { $other }, ya está lista la partida del torneo.
tournament-first-move = Haz tu primera jugada en menos de { $minutes ->
    [one] un minuto
   *[other] { $minutes } minutos
  } o perderás por ausencia.
tournament-first-move-in-time = Haz tu primera jugada antes de que se acabe tu tiempo o perderás por ausencia.
tournament-champion = ¡{ $name } gana el torneo!
tournament-no-champion = El torneo terminó sin que nadie lo ganara.
# OUTDATED tournament-created = Tu torneo tiene la inscripción abierta. Únete tú también si quieres jugar, e inícialo cuando no falte nadie.
tournament-joined = Ya estás dentro. Cada partida tuya se anunciará en este canal o en uno de sus hilos.
# OUTDATED tournament-joined-again = Vuelves a jugar a partir de la próxima ronda.
# OUTDATED tournament-started = Empieza el torneo. Cada ronda comienza sola cuando termina la anterior.
tournament-confirm-leaving = ¿Te retiras del torneo? Si estás jugando una de sus partidas, la pierdes, y no podrás volver. Tus resultados anteriores se mantienen.
# OUTDATED tournament-confirm-cancelling = ¿Cancelar el torneo? No lo ganará nadie. Las partidas en las que ya movieron ambos bandos continúan, y las demás se anulan.

## Settings, and being forgotten

settings-heading = Tus ajustes
settings-saved = Ajustes guardados
settings-auto-throw-on = Los palos se tiran solos.
settings-auto-throw-off = Los palos los tiras tú.
settings-style-tiles = El tablero se muestra con casillas dibujadas.
settings-style-unicode = El tablero se muestra con emojis simples.
settings-style-text = El tablero se describe con palabras, para lectores de pantalla.
settings-pings-on = Te menciono en retos, turnos y resultados.
# OUTDATED settings-pings-off = Nunca te menciono.
settings-challenges-on = Pueden retarte por tu nombre.
settings-challenges-off = Nadie puede retarte por tu nombre.
settings-language-chosen = Te hablo en español.
settings-language-automatic = Te hablo en tu idioma de Discord, si lo conozco.
# OUTDATED forget-confirm = Con esto te rindes en tus partidas, te retiras de retos y torneos, y borras tu ID, nombre, ajustes, ratings y estadísticas en todos los servidores. Tus rivales conservan sus resultados, y los mensajes ya publicados se quedan. También se conservan por un tiempo, sin tu nombre, las esperas entre retos y las decisiones de los admins. No se puede deshacer.
forgotten = Listo: ya no sé quién eres. Puedes empezar de cero cuando quieras.
language-choose = ¿En qué idioma quieres que te hable?
cancelled = No se cambió nada.

## Admins

admin-defaults = Si el reto no dice otra cosa, aquí se juega en modo { $rules }, con { $time }.
admin-defaults-either = Si el reto no dice otra cosa, aquí se juega en modo { $usual } o { $quick }, a elección de quien acepta, con { $time }.
admin-language = Idioma de los mensajes públicos aquí: { $language }.
admin-language-automatic = Los mensajes de cada partida van en el idioma que compartan quienes la juegan o, si no, en el del servidor.
admin-voided = La partida { $game } queda anulada. No cuenta para nadie.
admin-confirm-void = ¿Anular la partida { $game }, en la que { $winner } venció a { $loser }? Se revierten la victoria, los puntos y cualquier cambio de rating. No se puede deshacer.
admin-void-replayed = En su torneo, la partida se vuelve a jugar.
# OUTDATED admin-void-stands = Su ronda del torneo ya terminó, así que allí el resultado se mantiene.
admin-banned = { $name } ya no puede participar en los retos y torneos de este servidor. Se deshace con { $undo }.
admin-unbanned = { $name } puede participar en los retos y torneos de este servidor.
admin-hidden = { $name } ya no aparece en las clasificaciones de este servidor, pero puede seguir jugando. Se deshace con { $undo }.
admin-shown = { $name } aparece en las clasificaciones de este servidor.
admin-confirm-season = ¿Iniciar la temporada { $season }? Todos los ratings se reinician, y las partidas en curso cuentan para la nueva temporada. Las tablas anteriores seguirán en { $command }. No se puede deshacer.
admin-season-started = Empieza la temporada { $season }.
season-over = Termina la temporada { $ended } y empieza la { $season }.
season-podium-row = { $name }: rating { $rating }, { $wins ->
    [one] { $wins } ganada
   *[other] { $wins } ganadas
  }, { $losses ->
    [one] { $losses } perdida
   *[other] { $losses } perdidas
  }
season-podium-empty = Terminó sin nadie en la clasificación.

## Refusals: the cause, and what to do instead

apology = Lo siento, tuve un problema. Tus partidas están a salvo: vuelve a intentarlo en un momento.
trouble-busy = Ahora mismo tengo demasiado trabajo y no se jugó nada. Vuelve a intentarlo en un momento.
trouble-not-shown = Discord no mostró mi respuesta. Mira cómo va tu partida con { $command }.
trouble-stopping = Tuve que reiniciarme antes de terminar. Vuelve a intentarlo en un minuto.
refused-self = No puedes jugar contra ti. Reta a otra persona o prueba { $command }.
refused-bot = Los demás bots no juegan al Senet. Para jugar contra mí, usa { $command }.
refused-rated-computer = Las partidas contra mí son amistosas. Quita { $rated }.
refused-private-thread = Una partida privada no puede tener hilo. Quita { $private } o { $thread }.
refused-unseen-here = Nadie más ve esta conversación, así que nadie podría aceptar. Reta a esa persona en un servidor o por mensaje directo, o juega contra mí con { $command }.
refused-forced-private = Aquí solo tú ves mis respuestas, así que nadie podría aceptar. Reta a esa persona por mensaje directo o en un servidor donde yo esté. Aquí sí funciona { $command }.
refused-unseen-by = { $name } no puede ver este canal. Envíale el reto en un canal en común o por mensaje directo.
refused-closed = { $name } no admite retos. Aun así, puede retarte a ti o aceptar un reto abierto.
refused-already-challenged = Ya retaste a { $name }. Espera su respuesta o retira el reto con { $command }.
# OUTDATED refused-paused = Tu último reto a { $name } quedó en nada. Podrás enviarle otro { $when }.
refused-too-many-challenges = Tienes { $limit ->
    [one] { $limit } reto pendiente
   *[other] { $limit } retos pendientes
  }, que es el límite. Retira uno primero; la lista está en { $command }.
refused-too-many-games = { $name } tiene { $limit ->
    [one] { $limit } partida
   *[other] { $limit } partidas
  } sin terminar, que es el límite. Antes tiene que acabar alguna.
refused-already-playing = Ya juegas con esa persona la partida { $game } en este canal. Mírala con { $command }.
# OUTDATED refused-own-challenge = Este reto es tuyo, así que debe aceptarlo otra persona. Si lo rechazas, se retira.
refused-not-your-challenge = Este reto es para otra persona. Lanza el tuyo con { $command }.
refused-nothing-to-decline = Este reto está abierto a cualquiera, así que no hace falta rechazarlo.
refused-not-open = Ese reto ya no está abierto.
refused-opponent-gone = Esa persona dejó el Senet. Busca rival con { $command }.
refused-banned = Un admin excluyó a { $name } de los retos y torneos de este servidor.
refused-no-game = No tienes ninguna partida en curso aquí. Empieza una con { $challenge } o { $computer }.
# OUTDATED refused-game-elsewhere = No tienes ninguna partida en curso en este canal. Para traer una, usa { $command } con su número:
refused-which-game = ¿Qué partida? Indica su número en la opción { $option }:
refused-no-such-game = Aquí no existe la partida { $game }. Cada partida se ve solo donde se jugó; las tuyas están en { $command }.
refused-no-finished-game = Aún no tienes ninguna partida terminada aquí.
refused-unreadable = Lo siento, no puedo leer la partida { $game } y la dejé aparte. No bloquea nada, así que puedes empezar otra.
refused-not-your-game = Esta partida es de otras dos personas. Empieza la tuya con { $command }.
# OUTDATED refused-other-conversation = La partida { $game } está en otra conversación. Juégala allí; { $command } funciona desde cualquier lugar.
# OUTDATED refused-changed = La partida avanzó mientras tanto, así que no se hizo nada. Mira cómo va con { $command }.
refused-not-accepted = La partida { $game } es un reto que aún no se ha aceptado.
refused-not-finished = La partida { $game } aún no ha terminado.
refused-never-played = La partida { $game } fue un reto que nunca se aceptó.
refused-over = La partida { $game } ya terminó. Empieza otra con { $command }.
refused-already-void = La partida { $game } ya está anulada.
refused-not-your-turn = No es tu turno: le toca a { $other }.
# OUTDATED refused-throw-first = Primero tira: { $command }.
refused-already-thrown = Ya tiraste.
# OUTDATED refused-unreadable-step = No entendí ese movimiento. Indica una casilla de la 1 a la 30, o dos, como 12-15.
# OUTDATED refused-no-such-step = Eso no coincide con ningún movimiento válido.
# OUTDATED refused-ambiguous = Eso puede ser más de un movimiento.
# OUTDATED refused-hint = Solo hay pistas en las partidas contra la máquina. Al terminar, { $command } analiza cualquier partida.
# OUTDATED refused-too-long = Esta partida es demasiado larga para analizarla: el límite es de { $limit } movimientos. Puedes verla entera con { $command }.
refused-still-busy = Sigo con tus solicitudes anteriores. Espera las respuestas y vuelve a intentarlo.
refused-busy = Ahora mismo tengo mucho trabajo. Vuelve a intentarlo en un momento.
# OUTDATED refused-puzzle-tried = Ya usaste tu único intento en ese acertijo. Continúa con { $command }.
# OUTDATED refused-puzzle-expired = Ese acertijo es de otro día. Los de hoy están en { $command }.
# OUTDATED refused-server-only = Eso solo funciona en un servidor, no por mensaje directo.
refused-rating-per-season = El rating abarca toda la temporada y todos los modos. Para un mes o un solo modo, elige { $wins } o { $points }.
refused-month-with-season = Una tabla abarca un mes o una temporada. Quita { $period } o { $season }.
refused-no-such-season = Este servidor va por la temporada { $season }, así que elige una de la 1 a la { $season }.
refused-needs-manage-server = Para eso hace falta el permiso Gestionar servidor.
refused-season-changed = La temporada cambió desde que se hizo esta pregunta, así que no se hizo nada.
refused-tournament-needs-server = Los torneos se juegan en un servidor de Discord donde yo esté.
refused-tournament-cannot-post = No puedo escribir en este canal, así que no podría anunciar las rondas. Usa otro, o pide a un admin que me deje ver este y enviar mensajes en él.
refused-tournament-one-here = Este canal ya tiene un torneo: míralo con { $command }. Otro canal puede tener el suyo.
refused-tournament-name = El nombre de un torneo puede tener { $limit } caracteres como máximo.
# OUTDATED refused-tournament-rounds = En una eliminatoria, las rondas dependen de cuánta gente juegue. Quita { $option }.
# OUTDATED refused-tournament-none = No hay ningún torneo en este canal. Crea uno con { $command }.
refused-tournament-full = Este torneo está completo: el límite es de { $limit } participantes.
refused-tournament-entered = Ya estás en este torneo.
refused-tournament-not-entered = No estás en este torneo.
# OUTDATED refused-tournament-left = Te retiraste de este torneo, y no hay vuelta atrás.
# OUTDATED refused-tournament-not-organiser = Solo quien creó el torneo o un admin puede iniciarlo o cancelarlo.
refused-tournament-too-few = Un torneo necesita al menos { $fewest } participantes. Espera a que se inscriba más gente.
# OUTDATED refused-tournament-started = Este torneo ya empezó. Síguelo con { $command }.
refused-tournament-over = Este torneo ya terminó. Crea otro con { $command }.
refused-unknown-press = No conozco esa opción. Vuelve a ver tu partida con { $command }.
refused-unknown-command = No conozco ese comando. La lista está en { $command }.
refused-bad-option = Falta { $option }, o tiene un valor que no admite.

## Why a step is not allowed

illegal-none-at-home = No tienes ninguna ficha en casa.
illegal-no-piece = No tienes ninguna ficha que mover en la casilla { $square }.
# OUTDATED illegal-split-count = Un peón avanza justo { $short }, { $long } o la suma, { $total }.
# OUTDATED illegal-count = Una ficha se mueve justo lo que marca la tirada: { $count }.
illegal-forward-first = Una ficha solo retrocede cuando ninguna puede avanzar.
# OUTDATED illegal-never-backward = En este modo los peones nunca retroceden.
# OUTDATED illegal-already-moved = Ese peón ya usó un valor de esta tirada.
# OUTDATED illegal-whole-throw = Hay que usar toda la tirada, y tras ese movimiento no se podría.
# OUTDATED illegal-larger-count = Solo se puede jugar uno de los dos valores, así que debe ser el mayor.

## What is in a piece's way. These also explain a pass to both players, so they address nobody.

bar-must-stop = Hay que caer justo en la casilla { $square }.
bar-exact-count = Para sacar desde la { $square } hace falta justo un { $count }.
# OUTDATED bar-first-row = Una ficha en la fila de arriba impide sacar.
# OUTDATED bar-below-start = No se puede retroceder más allá de la casilla 1.
# OUTDATED bar-own-piece = En la casilla { $square } hay una ficha del mismo bando.
bar-safe-square = La ficha de la { $square } está en una casilla segura.
bar-pair = No se puede atacar a la pareja en { $first }-{ $last }.
bar-block = La barrera en { $first }-{ $last } corta el paso.

## Descriptions of commands and their options: at most 100 characters each

about-senet = Juega al Senet, la carrera del antiguo Egipto
about-senet-admin = Administra el Senet en este servidor
about-help = ¿Es tu primera vez? Empieza aquí
about-learn = Aprende Senet en tres minutos, jugando
# OUTDATED about-puzzle = Tres acertijos nuevos cada día
about-lobby = Busca una partida para jugar o mirar
about-challenge = Reta a alguien que conozcas, o a cualquiera
about-computer = Juega contra la máquina
about-throw = Tira los palos
about-move = Mueve una ficha
# OUTDATED about-board = Vuelve a mostrar tu tablero aquí
about-resign = Ríndete o retira un reto
# OUTDATED about-hint = Pide una pista cuando juegas contra la máquina
# OUTDATED about-review = Suerte y habilidad en una partida terminada
# OUTDATED about-replay = Repasa una partida paso a paso
# OUTDATED about-leaderboard = La clasificación de este servidor
# OUTDATED about-stats = El rating y los resultados de alguien
# OUTDATED about-games = Las partidas de alguien
about-settings = Mira o cambia tus ajustes
about-forget-me = Borra todo lo guardado sobre ti
about-rules = Lee las reglas
# OUTDATED about-defaults = Mira o cambia el modo, el reloj y el idioma habituales aquí
about-void = Anula una partida, aunque ya haya terminado
about-hide = Oculta a alguien en las clasificaciones, o haz que reaparezca
about-season = Inicia una nueva temporada de ratings
# OUTDATED about-ban = Excluye a alguien de los retos y torneos de aquí, o deja que vuelva
# OUTDATED about-tournament = Organiza un torneo en este canal
# OUTDATED about-tournament-create = Crea un torneo y abre la inscripción
# OUTDATED about-tournament-start = Cierra la inscripción e inicia la primera ronda
# OUTDATED about-tournament-standings = La ronda, las posiciones y tu partida
about-tournament-leave = Retírate del torneo
# OUTDATED about-tournament-cancel = Cancela el torneo
# OUTDATED option-opponent = Contra quién (por defecto, cualquiera)
# OUTDATED option-rules = Qué modo de juego
# OUTDATED option-points = Juega un encuentro a estos puntos (cada ronda da unos 4)
# OUTDATED option-clock = Cuánto tiempo hay para jugar
# OUTDATED option-rated = Si cuenta para las clasificaciones (por defecto, sí)
# OUTDATED option-thread = Juega en un hilo aparte
# OUTDATED option-private = Solo tú ves la partida
# OUTDATED option-level = Su nivel (por defecto, Escriba)
# OUTDATED option-game = Qué partida, si tienes varias
# OUTDATED option-game-required = Qué partida
# OUTDATED option-game-latest = Qué partida (por defecto, la última que jugaste)
# OUTDATED option-piece = Su casilla, como 12, o el movimiento, como 12-15
# OUTDATED option-by = Cómo ordenar la tabla
# OUTDATED option-period = Qué partidas cuentan
# OUTDATED option-rules-counted = Cuenta solo este modo
# OUTDATED option-season = El número de una temporada anterior
# OUTDATED option-whose = Qué persona (por defecto, tú)
# OUTDATED option-player = Qué persona
option-auto-throw = Que los palos se tiren solos
# OUTDATED option-style = Cómo se muestra el tablero en tu turno
option-pings = Recibe menciones en retos, turnos y resultados
option-challenges = Permite que te reten por tu nombre
# OUTDATED option-language = El idioma de lo que solo ves tú
# OUTDATED option-server-language = El idioma de los mensajes públicos
# OUTDATED option-hidden = Con False vuelve a aparecer
# OUTDATED option-banned = Con False puede volver
# OUTDATED option-format = Cómo se forman los cruces (por defecto, Suizo)
# OUTDATED option-tournament-rules = Qué modo de juego (por defecto, Rápido)
# OUTDATED option-tournament-clock = Cuánto tiempo hay para jugar (por defecto, 5 minutos por bando). Con días, es una liga
# OUTDATED option-rounds = Cuántas rondas tiene un torneo suizo (por defecto, las necesarias para decidirlo)
# OUTDATED option-name = Cómo se llamará
choice-swiss = Suizo
choice-knockout = Eliminatoria
choice-rating = rating
choice-wins = victorias
choice-points = puntos
# OUTDATED choice-season = la temporada
choice-automatic = automático
choice-month = este mes

## The terminal. $learn, $help, $quit and $resign are words to type.

terminal-welcome = Senet: lleva tus fichas de la casilla 1 a la 30 y sácalas del tablero.
    Escribe { $learn } para las lecciones, { $help } para saber más o { $quit } para salir. También puedes escribir cualquier palabra entre [corchetes].
terminal-resuming = Continúa la partida { $game }. Escribe { $resign } para rendirte.
terminal-goodbye = Todo está guardado en { $file }. El mismo comando retoma una partida sin terminar.
terminal-saved = Guardado como { $file }
terminal-not-saved = No se pudo guardar { $file }: { $error }
terminal-throw = Enter para tirar
# OUTDATED terminal-move = Tu jugada (una letra, o un movimiento como 12-15)
terminal-continue = Enter para seguir
terminal-next = Elige qué hacer
