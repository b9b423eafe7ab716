### Spanish, model-translated from the English catalogue.
###
### It serves both Spain and Latin America: the reader is "tú", and nothing is said in the second
### person plural.
###
### throw: tirada, tirar (to throw a 3: tirar un 3; on a board, where "un" cannot lead a list: obtuvo 4, 2)
### sticks: palos
### pale side: lado claro (a pale stick: palo claro)
### piece: ficha
### square: casilla
### move: jugada, mover
### attack: ataque, atacar
### pair: pareja
### block: barrera
### swap: cambio, cambiar de lugar
### capture: captura, capturar
### drown: ahogarse
### bear off: sacar del tablero (never used for a throw; a bare "sacar" enters a piece in parchís)
### home: casa
### safe square: casilla segura
### game: partida
### round: ronda
### match: encuentro
### rule set: modo
### review: análisis
### replay: replay ("Repetición" does not fit beside Revancha and Análisis)
### challenge: reto, retar
### computer: la máquina
### puzzle: problema
### rating: rating (rated: puntuable; unrated: amistosa)
### void: anulada, anular
### leaderboard: clasificación
### tournament: torneo
### join: unirse
### leave: retirarse
### standings: posiciones
### Swiss, knockout, round robin: suizo, eliminatoria, todos contra todos
### bye: descanso
### forfeit: perder por ausencia (in a round's lines: W.O.)
### ping: mención, mencionar
### skill: destreza
### best move: mejor jugada (finest move: jugada más brillante)
### choice: decisión
### star: estrella
### hint: pista
### call (for a game, or back to a tournament): aviso, avisar
### reminder: recordatorio, recordar
### reserve: reserva
### league: liga

## Shared words

language-name = Español
side-dark = Oscuras
side-light = Claras
former-player = (perfil borrado)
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
duration-days = { $count ->
    [one] { $count } día
   *[other] { $count } días
  }
duration-hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
  }
duration-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
  }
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
step-from-home-in-words = de casa a { $to }
step-off-in-words = { $from } afuera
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
time-as-read = { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
  } { $date }, { $time } ({ $zone })
percent = { $whole }.{ $tenth }%
page-of = Página { $page } de { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } min)
rated = puntuable
unrated = amistosa
rated-within-limit = puntuable, hasta { $limit } al día con el mismo rival
unrated-no-server = amistosa: solo hay rating en servidores donde yo esté
unrated-daily-limit = amistosa: ya van { $limit } puntuables hoy con este rival, el máximo

## Buttons

button-accept = Aceptar
button-decline = Rechazar
button-throw = Tirar
button-auto-on = Auto: sí
button-auto-off = Auto: no
button-more = Más
button-hint = Pista
button-show-hint = Ver la pista
button-bring-down = Mostrar abajo
button-how-to-play = Cómo se juega
button-resign = Rendirse
button-keep-playing = Seguir jugando
button-go-back = No cambiar nada
button-rematch = Revancha
button-review = Análisis
button-replay = Replay
button-mistakes = Buscar mejores jugadas
button-finest = Ver la más brillante
button-show-answer = Ver la solución
button-previous-mistake = Error anterior
button-next-mistake = Error siguiente
button-see-in-replay = Ver en el replay
button-compare-moves = Comparar
button-download = Descargar
button-previous = Anterior
button-next = Siguiente
button-first = Inicio
button-last = Final
button-back-by = Atrás { $count }
button-forward-by = Adelante { $count }
button-learn = Aprender jugando
button-learn-rules = Aprender { $rules }
button-begin-lessons = Primera lección
button-play-computer = Contra la máquina
button-play-friend = Retar a un amigo
button-play-me = Juega conmigo
button-call-me = Avísame para jugar
button-stop-calls = No me avises más
button-stop-all-calls = Quitar todo aviso
button-remind-me = Recuérdamelo
button-stop-reminders = No recordar más
button-next-game = Siguiente partida
button-lessons = Aprender
button-play-level = Contra { $level }
button-play-rules = Jugar { $rules }
button-show-game = Ver partida { $game }
button-my-games = Mis partidas
button-throw-for-me = Tira por mí
button-challenge-anyone = Retar a cualquiera
button-rules = Reglas
button-other-rules = Otros modos
button-commands = Comandos
button-share = Compartir
button-try-puzzles = Problemas de hoy
button-yesterdays-puzzles = Problemas de ayer
button-practice = Practicar con anteriores
button-play = Jugar
button-throws = Tiradas
button-forget-me = Borrar mis datos
button-start-season = Iniciar temporada { $season }
button-join = Unirse
button-pause = Pausar
button-here = Estoy aquí
button-leave = Retirarse
button-start = Iniciar
button-standings = Posiciones
button-results = Partidas
button-by-rating = Rating
button-by-skill = Destreza
button-by-wins = Victorias
button-by-puzzles = Problemas
button-cancel-tournament = Cancelar el torneo
button-finish-tournament = Terminarlo ya
button-tournaments = Todos los torneos
button-void = Anularla
button-auto-throw-on = Activar autotirada
button-auto-throw-off = Desactivar autotirada
button-pings-on = Activar menciones
button-pings-off = Desactivar menciones
button-challenges-on = Permitir retos
button-challenges-off = No permitir retos
button-call-backs-on = Avísame si se repite
button-call-backs-off = No avisar si se repite
button-language = Idioma
button-style-tiles = Usar dibujos
button-style-unicode = Usar emojis
button-style-text = Usar texto
button-step-drowns = { $step } se ahoga
button-step-then-drowns = { $step } · otra se ahoga

## A challenge

challenge-to-someone = { $opponent }, { $challenger } te reta a jugar al Senet.
challenge-to-anyone = { $challenger } quiere jugar al Senet. Cualquiera puede aceptar.
challenge-goal = Recorre las 30 casillas y saca tus fichas del tablero.
challenge-either = Para aceptar, elige un modo.
challenge-match = Gana el encuentro quien llegue primero a { $points } puntos. Quien gana una ronda suma 1 o 3 puntos por cada ficha que le quede a su rival. El tiempo indicado es el de una ronda.
challenge-thread = en un hilo
challenge-lapses = vence { $when }
challenge-no-thread = No puedo abrir un hilo aquí, así que la partida se queda en este canal.
challenge-declined = { $opponent } rechazó el reto de { $challenger }.
challenge-withdrawn = { $challenger } retiró el reto.
challenge-lapsed = El reto de { $challenger } venció sin respuesta.
challenge-accepted = { $challenger }, { $opponent } aceptó tu reto: empieza la partida { $game }.
challenge-waits = { $challenger } te espera para jugar: { $link }
friend-choose = ¿Contra quién quieres jugar? Publicaré tu reto en este canal.
friend-placeholder = Elige a un amigo
call = Aviso para quienes querían enterarse de las partidas de aquí: { $names }.
calls-made = { $count ->
    [0] Tu reto está abierto. Ahora mismo no puedo avisar a nadie.
    [one] Tu reto está abierto, y avisé a una persona.
   *[other] Tu reto está abierto, y avisé a { $count } personas.
  }
calls-meanwhile = Mientras esperas, puedes jugar contra la máquina.
calls-on = Te mencionaré cuando alguien quiera jugar en este canal, como mucho una vez cada { $hours } horas. Cada vez aviso a un máximo de { $players } personas, por turnos. Si ignoras { $limit } avisos seguidos, dejo de avisarte.
calls-barred = Desactivaste las menciones o los retos, así que no puedo avisarte hasta que permitas ambas cosas en { $command }.
calls-off = No te avisaré para jugar en este canal.
calls-off-everywhere = No te avisaré para jugar en ningún canal.
thread-name = Senet: partida { $game }
thread-playing = { $challenger } y { $opponent } juegan la partida { $game } en { $thread }.
thread-won = { $winner } ganó a { $loser } en { $thread }.
thread-void = La partida entre { $challenger } y { $opponent } en { $thread } queda anulada.

## The board

board-to-throw = { $name }: te toca tirar
board-to-throw-again = { $name }: tira otra vez
board-to-move = { $name }: te toca mover
board-text-to-throw = { $name }, juegas con las { $side }. Te toca tirar.
board-text-to-move = { $name }, juegas con las { $side }. Te toca mover.
board-off = { $name } 🏁{ $off }
throw-sticks-in-words = Los palos marcan { $count }
throw-die-in-words = El dado marca { $count }
throw-split-in-words = Los palos cortos marcan { $short } y los largos, { $long }
throw-left = { $count ->
    [one] queda { $count }
   *[other] quedan { $count }
  }
throw-again = y tiras otra vez
throw-backward = toca retroceder
throw-whole = sin desperdiciar nada
throw-made = { $name }: { $sticks }
board-by-hand = Se acerca el final: tira tú.
board-choices = Puedes jugar { $steps }.
board-match = Ronda { $round }, a { $points } pts: { $name } { $score }, { $other } { $against }
board-game = partida { $game }
board-deadline = fin { $when }
board-reserve = tu reserva de { $reserve } empieza { $when }
board-on-reserve = tu reserva corre y se acaba { $when }
board-no-reserve = fin { $when }, ya sin reserva
board-clock-ends = fin { $when }
board-no-reminders = sin recordatorios: no puedo escribir aquí
board-last-warning = Último aviso: el tiempo se acaba { $when }.
board-elsewhere = Esta partida se juega en otro lugar: { $link }
board-comes-here = Esta partida está en { $link }. Si juegas aquí, pasa a este canal.
position-side = { $owner }: { $squares }; { $off } fuera del tablero.
position-owner = { $side }, { $name }
position-no-pieces = sin fichas
position-at-home = { $count } en casa
position-house = { $square } ({ $house })
which-step = Eso puede ser { $steps }. ¿Cuál eliges?

## What a move would do

outlook-backward = retrocede
outlook-swap = cambio
outlook-capture = captura
outlook-drown = se ahoga
outlook-again = otra tirada
outlook-safe = a salvo
outlook-then = { $count ->
    [one] queda { $count }
   *[other] quedan { $count }
  }
outlook-then-drowns = luego otra se ahoga
step-with-notes = { $step } ({ $notes })
told-throw-off = { $name } tiró el primer 1, así que empieza moviendo { $step }.

## What happened

told-coin = Por sorteo, empieza { $name }.
told-begins = Empieza { $name }.
told-begins-with = Empieza { $name }. La primera jugada siempre es { $step }.
told-play = { $name } obtuvo { $throw }: { $play }
told-moves = { $name }: { $play }
told-moves-and-more = { $name }: { $play } y { $count } más
told-play-with-waste = { $name } obtuvo { $throw }: { $play }; el resto ({ $left }) no se puede jugar
told-blank = { $name } obtuvo 0 y perdió el turno
told-pass = { $name } obtuvo { $throw }: sin jugada. { $obstacle }
told-stuck = { $name } no puede mover con ninguna tirada. { $obstacle }
told-round-won = { $name } sacó del tablero su última ficha.
told-backward = no podía avanzar
told-compelled = hay que usar toda la tirada
told-swap = cambio
told-capture = captura
told-again = tirada extra
told-drowned = se ahogó
told-drown = se ahogó: vuelve a la { $square }
told-drown-home = se ahogó: vuelve a casa
told-drown-taken = se ahogó; como la 15 está ocupada, vuelve a la { $square }
more-title = Últimas jugadas de la partida { $game }

## The end

won = { $winner } gana a { $loser }.
won-match = { $winner } gana el encuentro contra { $loser }.
won-with-hints = Gana sin pistas para pasar al siguiente nivel.
skill-found = { $name }: { $found } de { $choices } mejores jugadas
skill-found-before-hint = Antes de la primera pista, { $name } acertó { $found } de { $choices } mejores jugadas.
skill-key = Solo cuentan las decisiones que importaban.
skill-loser-better = { $name } perdió, pero eligió mejor: { $found } de { $choices } mejores jugadas
skill-stars = Estrellas de esta partida: { $stars }
stars-in-words = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
  }
stars-key = Cada nivel tiene tres estrellas: una por ganar, otra por acertar el { $good }% de las mejores jugadas de una partida y otra por acertar el { $better }%.
shared-won = { $name } ganó a la máquina al Senet ({ $rules }, nivel { $level }).
shared-won-hinted = { $name } ganó a la máquina al Senet, con pistas ({ $rules }, nivel { $level }).
shared-lost = { $name } se enfrentó a la máquina al Senet y perdió ({ $rules }, nivel { $level }).
auto-throw-offer = Puedo tirar por ti, para que solo tengas que elegir tus jugadas.
won-by-resignation = { $loser } se rindió.
won-on-time = { $loser } se quedó sin tiempo.
won-round = { $winner } gana la ronda { $round } con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }
won-unplayed = { $winner } gana sin jugar, así que la partida no es puntuable.
won-by-no-show = { $loser } no hizo su primera jugada.
won-by-award = La organización decidió quién gana, así que la partida no es puntuable.
won-by-removal = La organización quitó a { $loser } del torneo, así que la partida no es puntuable.
void = La partida entre { $challenger } y { $opponent } queda anulada: no cuenta para nadie.
void-by-admin = La anuló un admin.
void-on-time = Uno de los bandos no llegó a mover.
void-against-computer = Se acabó el tiempo, y contra la máquina eso no es una derrota.
void-unreachable = Se acabó el tiempo mientras nadie podía jugar aquí.
void-nobody-came = No se presentó nadie, así que nadie suma puntos.
void-unplayed = Terminó sin que se llegara a jugar.
sequel-next-game = Si no pausas, tendrás otra partida en cuanto haya un rival libre.
sequel-join = Quien faltó a esta partida no tendrá más hasta que vuelva a unirse.
sequel-next-game-or-join = { sequel-join } Quien no faltó tendrá otra en cuanto haya un rival libre.
sequel-no-more-games = La arena está por terminar, así que no empiezan más partidas.
sequel-no-point = El torneo terminó, así que esta partida no da puntos en él.
rating-change = { $name }: rating { $rating } ({ $change })
resign-void = ¿Te rindes en la partida { $game } contra { $other }? Aún no ha empezado, así que no contará para nadie.
resign-match = ¿Te rindes en la partida { $game } contra { $other }? Perderás todo el encuentro.
resign-game = ¿Te rindes en la partida { $game } contra { $other }? Cuenta como derrota.
resigned = Te rendiste en la partida { $game }.

## Help

help-senet = El Senet es un juego de carreras del antiguo Egipto, para dos: tira los palos y saca tus fichas del tablero antes que tu rival.
help-new = ¿Es tu primera vez? Las lecciones duran tres minutos, y una partida en modo Rápido, de { $shortest } a { $longest } minutos.
help-privacy = Política de privacidad
help-commands = Comandos

## Lessons

lessons-title = Aprende a jugar al Senet
lessons-history = En Egipto ya se jugaba al Senet hace 5000 años, y a Tutankamón lo enterraron con sus tableros.
lessons-reconstructed = Sus reglas se perdieron, así que estas lecciones enseñan una versión moderna: el modo { $rules }.
lessons-length = Son { $count } lecciones, y en cada una haces una sola jugada.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } tú · { $them } tu rival
lesson-sides-in-words = Juegas con las { $you }.
lesson-try-again = { $why } Prueba otra vez.
lessons-done = Ya sabes todo lo necesario. ¿Te animas a una partida de verdad?
differs-classic = En el modo Clásico se mueve como en el Rápido, pero con cinco fichas por bando, que empiezan en la fila de arriba.
differs-valentino = En el modo Valentino, las fichas entran desde casa, un ataque manda a casa a la ficha atacada, y una tirada se puede repartir entre dos fichas.
differs-kendall = El modo Kendall es como el Clásico, pero cada ficha tiene que parar en la 26, no hay casillas seguras, y para sacar una ficha del tablero hace falta la tirada exacta.
lesson-counting-classic = Cuenta los palos claros: una ficha avanza ese número de casillas. Si no sale ninguno claro, avanza 6.
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = Una ficha avanza tantas casillas como marque el dado.
lesson-counting-kendall = Cuenta los palos claros: una ficha avanza ese número de casillas. Si no sale ninguno claro, avanza 5.
lesson-counting-valentino = Cuenta los palos claros: una ficha avanza ese número de casillas. Si no sale ninguno claro, pierdes el turno.
lesson-counting-valentino-equal = { lesson-counting-valentino }

lesson-track = El recorrido
lesson-track-task = Las fichas recorren las casillas de la 1 a la 30. Los números de tus fichas solo sirven para distinguirlas.
    Toma la curva con la ficha de la casilla 9.
lesson-track-wrong = Esa es otra ficha. La tuya de la 9 está en la fila de arriba, a la derecha.
lesson-track-right = ¡Bien! La fila del medio va de derecha a izquierda, y la última vuelve a girar.
lesson-again = Tirar otra vez
lesson-again-task = Después de mover con un 1, un 4 o un 6, tiras otra vez.
    Mueve la ficha más atrasada.
lesson-again-wrong = Esa ficha va más adelante. La más atrasada es la de la 12.
lesson-again-right = ¡Bien! Y ahora tirarías otra vez. Tras un 2 o un 3, tu turno termina.
lesson-swap = Atacar
lesson-swap-task = Atacas a una ficha rival cuando la tuya cae en su casilla. Las dos cambian de lugar.
    Encuentra el ataque.
lesson-swap-wrong = Esa casilla está vacía. Busca una ficha rival dos casillas por delante de una de las tuyas.
lesson-swap-right = ¡Bien! Tú avanzaste y la ficha rival retrocedió a la 18.
lesson-pair = Las parejas
lesson-pair-task = Dos fichas del mismo color en casillas consecutivas son una pareja. No se puede atacar a una pareja.
    Ataca a la ficha que está sola.
lesson-pair-wrong = Esa casilla está vacía. La ficha sola está en la 22.
lesson-pair-right = ¡Bien! Si llevas tus fichas en parejas, tampoco podrán atacarlas.
lesson-block = Las barreras
lesson-block-task = Tres o más fichas del mismo color, sin huecos entre ellas, son una barrera. El otro bando no puede saltarla.
    Forma tu propia barrera.
lesson-block-wrong = Así rompes tu pareja de la 11 y la 12. Lleva una tercera ficha a la 13.
lesson-block-right = ¡Bien! Ahora la ficha rival de la 5 no puede saltar tu barrera de las casillas 11, 12 y 13.
lesson-backward = Retroceder
lesson-backward-task = Si ninguna de tus fichas puede avanzar, una tiene que retroceder.
    Retrocede de modo que formes una pareja.
lesson-backward-wrong = Así no formas una pareja. Mueve la ficha de la 16.
lesson-backward-right = ¡Bien! Si ninguna de tus fichas puede avanzar ni retroceder, tu turno termina.
lesson-water = El agua
lesson-water-task = La casilla 27 es el agua. La ficha que cae ahí se ahoga y vuelve a la 15.
    Haz una jugada que evite el agua.
lesson-water-wrong = Esa ficha se ahogaría y volvería a la 15.
lesson-water-right = ¡Bien! Pero si tu única jugada es caer al agua, tienes que hacerla. Las casillas 26, 28 y 29 son seguras: ahí no se puede atacar a una ficha.
lesson-off = Sacar del tablero
lesson-off-task = Para sacar una ficha del tablero, llévala más allá de la casilla 30. Gana quien saque primero todas las suyas.
    Saca una ficha del tablero.
lesson-off-wrong = Esa ficha se queda en el tablero. A la tuya de la 29 le basta un 2 para pasar de la 30.
lesson-off-right = ¡Bien! Con lo que sobre de la tirada mueves otra ficha. No puedes sacar ninguna del tablero mientras tengas alguna en la fila de arriba.
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = Después de mover con un 1, un 4 o un 5, tiras otra vez.
    Mueve la ficha más atrasada.
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = La parada en la 26
lesson-kendall-stop-task = Cada ficha tiene que caer justo en la 26 antes de seguir.
    Lleva una ficha a la 26.
lesson-kendall-stop-wrong = Esa ficha está lejos de la 26. Mira la de la 23.
lesson-kendall-stop-right = ¡Bien! Cuidado con la 27, el agua: la ficha que cae ahí se ahoga y vuelve a la 15.
lesson-enter = Entrar en juego
lesson-enter-task = Tus fichas esperan en casa, la fila de arriba, y corren de la casilla 11 a la 30. Con un 1 entran en la 11; con un 2, en la 12, y así sucesivamente.
    Entra con una ficha que esté en casa.
lesson-enter-wrong = Esa ficha ya está en la carrera. Elige una que esté en casa.
lesson-enter-right = ¡Bien! La fila del medio va de derecha a izquierda, y la última vuelve a girar. Las fichas solo avanzan.
lesson-stop = La parada en la 15
lesson-stop-task = Cada ficha tiene que caer justo en la 15 antes de seguir.
    Lleva una ficha a la 15.
lesson-stop-wrong = Esa ficha no llega a la 15. Mira la de la 12.
lesson-stop-right = ¡Bien! Y ahora tirarías otra vez: caer en la 15 o en la 26 da otra tirada.
lesson-capture = Capturar
lesson-capture-task = Si tu ficha cae en la casilla de una rival, la captura y la manda a casa. Dos fichas del mismo color en casillas consecutivas son una pareja y no se pueden capturar.
    Captura la ficha que está sola.
lesson-capture-wrong = Esa casilla está vacía. La ficha sola está en la 24.
lesson-capture-right = ¡Bien! La ficha rival tiene que empezar de nuevo. En las casillas 15, 26, 28, 29 y 30, hasta una ficha sola está a salvo.
lesson-split = Palos cortos y largos
lesson-split-task = Puedes mover una ficha con toda la tirada. O mover una con los palos cortos, que aquí marcan 2, y otra con los largos, que marcan 1.
    Usa los palos cortos para capturar.
lesson-split-wrong = Esa casilla está vacía. La ficha rival está dos casillas por delante de la tuya de la 23.
lesson-split-right = ¡Bien! Ahora tu otra ficha avanzaría 1, por los palos largos. Si puedes usar toda la tirada, tienes que hacerlo.
lesson-drown = { lesson-water }
lesson-drown-task = La casilla 27 es el agua. La ficha que cae ahí se ahoga y vuelve a casa.
    Haz una jugada que evite el agua.
lesson-drown-wrong = Esa ficha se ahogaría y volvería a casa.
lesson-drown-right = ¡Bien! Pero si tu única jugada es caer al agua, tienes que hacerla.
lesson-exact = { lesson-off }
lesson-exact-task = Para sacar una ficha del tablero necesitas la tirada exacta: 5 desde la casilla 26, 3 desde la 28, 2 desde la 29 o 1 desde la 30.
    Saca una ficha del tablero.
lesson-exact-wrong = Esa ficha se queda en el tablero. ¿Cuál puedes sacar con un 3 exacto?
lesson-exact-right = ¡Bien! Gana quien saque primero todas sus fichas del tablero.

## The rules

topic-goal = La carrera
topic-throw = Tirar
topic-move = Mover
topic-attack = Atacar
topic-water = El agua
topic-off = Ganar
rules-goal = Lleva tus { $pieces } fichas hasta la casilla 30 y sácalas del tablero. Gana quien las saque todas primero.
rules-track = El recorrido va en zigzag por tres filas de diez casillas.
rules-block-example = Aquí hay una barrera de { $them } en las casillas 17, 18 y 19.
rules-attack-example = Aquí hay una pareja de { $them } en las casillas 18 y 19, y una ficha sola en la 23.
rules-points = Quien gana suma 1 punto por cada ficha rival en la fila de abajo, y 3 por cada una en las otras dos filas.
rules-choose = Las reglas originales del Senet se perdieron. Estas son versiones modernas, con lo que dura una partida:

rules-classic = Clásico
rules-classic-throw = Tira cuatro palos y cuenta los que caen con el lado claro hacia arriba. Si no hay ninguno, la tirada vale 6.
    Después de mover con un 1, un 4 o un 6, tiras otra vez.
rules-classic-move = Mueve una ficha justo lo que marque la tirada, sin caer sobre otra tuya. No puedes saltar una barrera: tres o más fichas rivales sin huecos entre ellas.
    Si puedes mover, tienes que hacerlo. Si ninguna ficha puede avanzar, una tiene que retroceder. Si ninguna puede moverse, tu turno termina.
rules-classic-attack = Atacas a una ficha rival sola cuando la tuya cae en su casilla: las dos cambian de lugar.
    No puedes atacar a una pareja (dos del mismo color en casillas consecutivas), ni a una ficha en la 26, la 28 o la 29.
rules-classic-water = La ficha que cae en la 27 se ahoga. Vuelve a la 15 o, si está ocupada, a la casilla vacía más cercana al inicio.
rules-classic-off = Para sacar una ficha del tablero, llévala más allá de la 30. No puedes hacerlo mientras tengas alguna en la fila de arriba. Con lo que sobre de la tirada tienes que mover otra ficha.

rules-classic-die = Clásico con dado
rules-classic-die-throw = Tira un dado. Si sale un 5, vuelve a tirarlo.
    Después de mover con un 1, un 4 o un 6, tienes otra tirada.
rules-classic-die-move = { rules-classic-move }
rules-classic-die-attack = { rules-classic-attack }
rules-classic-die-water = { rules-classic-water }
rules-classic-die-off = { rules-classic-off }

rules-quick = Rápido
rules-quick-throw = { rules-classic-throw }
rules-quick-move = { rules-classic-move }
rules-quick-attack = { rules-classic-attack }
rules-quick-water = { rules-classic-water }
rules-quick-off = { rules-classic-off }

rules-valentino = Valentino
rules-valentino-throw = Tira tres palos cortos y dos largos. Cada palo claro vale 1. Si no sale ninguno claro, pierdes el turno.
    Mueve una ficha con el total, o una con los palos cortos y otra con los largos. Usa toda la tirada si puedes. Si no, usa una sola parte: la mayor, si puedes elegir.
rules-valentino-move = Las fichas esperan en casa, la fila de arriba. Con un 1 entran en la 11; con un 2, en la 12, y así sucesivamente. Solo avanzan, y nunca caen sobre otra tuya. Si puedes mover, tienes que hacerlo.
    Cada una tiene que caer justo en la 15 antes de seguir. Caer en la 15 o en la 26 da otra tirada.
rules-valentino-attack = Si tu ficha cae en la casilla de una rival sola, la captura y la manda a casa.
    No puedes capturar una ficha que forme parte de una pareja (dos del mismo color en casillas consecutivas), ni una que esté en la 15, la 26, la 28, la 29 o la 30.
rules-valentino-water = La ficha que cae en la 27 se ahoga y vuelve a casa.
rules-valentino-off = Para sacar una ficha del tablero, tiene que avanzar justo 5 desde la casilla 26, 3 desde la 28, 2 desde la 29 o 1 desde la 30. Ese número también pueden darlo solo los palos cortos o solo los largos.

rules-valentino-equal = Valentino, palos iguales
rules-valentino-equal-throw = Tira cinco palos y mueve una ficha tantas casillas como palos claros salgan. Si no sale ninguno claro, pierdes el turno.
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = Para sacar una ficha del tablero necesitas la tirada exacta: 5 desde la casilla 26, 3 desde la 28, 2 desde la 29 o 1 desde la 30.

rules-kendall = Kendall
rules-kendall-throw = Tira cuatro palos y cuenta los que caen con el lado claro hacia arriba. Si no hay ninguno, la tirada vale 5.
    Después de mover con un 1, un 4 o un 5, tiras otra vez.
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = Atacas a una ficha rival sola cuando la tuya cae en su casilla: las dos cambian de lugar.
    No puedes atacar a una pareja (dos del mismo color en casillas consecutivas). No hay casillas seguras.
rules-kendall-water = Cada ficha tiene que caer justo en la 26 antes de seguir.
    La ficha que cae en la 27 se ahoga. Vuelve a la 15 o, si está ocupada, a la casilla vacía más cercana antes de la 15.
rules-kendall-off = Para sacar una ficha del tablero necesitas la tirada exacta: 5 desde la casilla 26, 3 desde la 28, 2 desde la 29 o 1 desde la 30. Una ficha en la 28, la 29 o la 30 no tiene otra jugada.

## Hints

hint-best = Juega { $play }.
hint-chances = Tu probabilidad de ganar tras cada jugada:
hint-confirm = ¿Quieres ver la mejor jugada? Tras una pista, esta partida no da estrellas, y ganarla no te lleva al siguiente nivel.
reason-wins = Gana la partida.
reason-drowns = Ahogarse parece malo, pero la ficha es más útil si vuelve atrás.
reason-bears-off = Saca una ficha del tablero.
reason-captures = Manda una ficha rival a casa.
reason-swaps-ahead = Ataca a una ficha rival y la hace retroceder.
reason-extra-throw = Te da otra tirada.
reason-makes-block = Forma una barrera, que el otro bando no puede saltar.
reason-makes-pair = Forma una pareja, a la que no se puede atacar.
reason-reaches-safety = Llega a una casilla segura.
reason-avoids-water = Evita el agua.
reason-leaves-waters-reach = Aparta una ficha que podía verse obligada a caer al agua.
reason-keeps-block = Mantiene unida tu barrera.
reason-keeps-pair = Mantiene unida tu pareja.
reason-leaves-first-row = Hace que una ficha deje la fila de arriba.
reason-escapes = Deja menos fichas expuestas a un ataque.
reason-keeps-safety = Mantiene una ficha en su casilla segura.
reason-keeps-from-water = Evita una casilla desde la que una ficha podría verse obligada a caer al agua.
reason-brings-up-last = Mueve tu ficha más atrasada.
reason-leads = Acerca al final tu ficha más adelantada.
reason-judgement = No hay una sola razón, pero es la que deja tus fichas en mejor posición.

## The daily puzzles, and the lobby

puzzle-heading = Problema { $number } de { $count } · { $date }
puzzle-task = Juegas con { $side }. Encuentra la mejor jugada: tienes un solo intento.
puzzle-solved = ¡Correcto! Lo mejor es { $play }.
puzzle-missed = Esta vez no: lo mejor era { $play }.
puzzle-practice = Práctica · problema del { $date }
puzzle-practice-task = Juegas con { $side }. Encuentra la mejor jugada, con todos los intentos que quieras.
puzzle-try-again = { $play } no es lo mejor. Prueba otra vez.
puzzle-yours = la tuya
puzzle-score = Resueltos: { $solved } de { $count }
puzzle-streak = Racha en los problemas: { $days ->
    [one] { $days } día
   *[other] { $days } días
  } · récord: { $best }
puzzle-next = Los próximos problemas llegan { $when }.
puzzle-mend-streak = Resuelve un problema de ayer para mantener tu racha.
puzzle-shared = { $name } · Problemas de Senet, { $date }
reminder = Te esperan los problemas de Senet de hoy.
reminder-streak = Tu racha es de { $days ->
    [one] { $days } día
   *[other] { $days } días
  }.
reminder-last = Este es mi último recordatorio, a menos que intentes algún problema.
reminders-begin = Aquí es donde te recordaré los problemas de Senet.
reminders-on = Desde mañana, te enviaré un mensaje directo más o menos a esta hora si no has intentado los problemas del día. Si ignoras { $limit } mensajes seguidos, dejo de enviarlos.
reminders-off = No te recordaré los problemas.
lobby-challenges = Esperando rival
lobby-tournaments = Torneos para unirse
lobby-entrants = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
  }
lobby-games = Partidas para ver
lobby-empty = Ahora no hay nadie jugando en este canal. ¡Empieza tú!
lobby-last-played = La última partida de aquí terminó { $when }.
lobby-callable = { $count ->
    [0] Si eliges retar a cualquiera, ahora no tengo a quién avisar, pero tu reto esperará aquí.
    [one] Si eliges retar a cualquiera, avisaré a una persona.
   *[other] Si eliges retar a cualquiera, avisaré a { $count } personas.
  }
daily-heading = Problemas de Senet del { $date }
daily-task = Son tres posiciones, con un intento para cada una. ¿Encuentras las mejores jugadas?
daily-solvers = Ayer resolvieron al menos uno:
daily-solver = { $name }, con una racha de { $days ->
    [one] { $days } día
   *[other] { $days } días
  }
daily-beginners = { $names }, en su primer día de racha
daily-others = y { $count } más
daily-stopped = Hace una semana que nadie juega aquí los problemas diarios, así que dejé de publicarlos. Un admin puede reactivarlos con { $command }.
daily-on = Publicaré los problemas en este canal todos los días, a partir del { $time }. Para que deje de hacerlo, usa este comando con { $undo }.
daily-off = No publicaré los problemas diarios en este servidor.

## Reviews

review-whose = ¿De quién analizo las jugadas en la partida { $game }?
review-heading = Análisis de la partida { $game } · { $name }
review-no-choices = En ningún momento importó qué jugada elegir.
review-hinted = Tras una pista, las jugadas no se cuentan.
review-finest = La jugada más brillante de { $name } fue { $play }, con un { $throw }.
review-luck = Las tiradas favorecieron a { $name }.
review-luck-even = Las tiradas no favorecieron a ningún bando.
review-luck-rounds = Las tiradas favorecieron a { $name } en { $count ->
    [one] la ronda
   *[other] las rondas
  } { $rounds }.
review-luck-rounds-even = Las tiradas no favorecieron a ningún bando en { $count ->
    [one] la ronda
   *[other] las rondas
  } { $rounds }.
review-key = El gráfico muestra la probabilidad de ganar de { $name }, tirada a tirada. Los números señalan los mayores errores.
review-chart = Gráfico de la probabilidad que tuvo { $name } de ganar la partida { $game }, tirada a tirada. Empieza en { $first }%, varía entre { $lowest }% y { $highest }%, y termina en { $last }%.
review-flawless = No hubo errores graves.
mistake-heading = Error { $number } de { $count }
mistake-own = Tú ({ $side }) tiraste un { $throw } y jugaste { $play }.
mistake-theirs = { $name } ({ $side }) tiró un { $throw } y jugó { $play }.
mistake-task = Encuentra una jugada mejor.
mistake-solved = ¡Correcto! { $play } es mejor.
mistake-improved = { $play } es mejor, pero no es la mejor de todas.
mistake-missed = No, { $play } no es mejor.
mistake-best = La mejor jugada es { $play }.
mistake-cost = En la partida, { $play } redujo la probabilidad de ganar en un { $cost }.

## Replays and lists of games

replay-heading = Partida { $game } · { $page } de { $pages }
replay-chance = Probabilidad de que gane { $name }: { $chance }%
replay-mistake = Este error redujo la probabilidad de ganar en un { $cost }. La mejor jugada era { $play }.
replay-chances = Probabilidad de que gane { $name } tras cada jugada:
replay-played = la elegida
replay-goes-on = La partida continúa.
replay-record = El registro de la partida { $game }.
replay-no-log = No hay jugadas guardadas de la partida { $game }.
games-heading = Partidas de { $name }
games-none = Aún no hay partidas aquí.
games-key = Para ver una partida, usa { $replay } o { $review } con su número.
games-against = contra { $other }
games-between = { $challenger } y { $opponent }
progress-challenge = reto
progress-under-way = en curso
progress-to-play = toca jugar
progress-waiting = turno del rival
progress-void = anulada
progress-won = ganada
progress-won-by-resignation = ganada por rendición
progress-won-on-time = ganada por tiempo
progress-lost = perdida
progress-resigned = perdida por rendición
progress-lost-on-time = perdida por tiempo

## Leaderboards and statistics

leaderboard-rating = Clasificación por rating
leaderboard-skill = Clasificación por destreza
leaderboard-wins = Clasificación por victorias
leaderboard-points = Clasificación por puntos
leaderboard-puzzles = Clasificación por racha en los problemas
leaderboard-puzzles-empty = Aquí nadie ha resuelto un problema todavía. ¡Empieza tú!
leaderboard-key-puzzles = días seguidos y racha más larga
leaderboard-skill-empty = Aún no hay nadie. Termina una partida en este modo, contra una persona o la máquina, y estrena la tabla.
leaderboard-key-skill = porcentaje de mejores jugadas acertadas y decisiones que importaban
leaderboard-skill-placing = Aún sin puesto (menos de { $choices } decisiones)
leaderboard-own-skill-placing = { $name }, para tener puesto hacen falta { $choices } decisiones, y tus últimas partidas suman { $made }.
latest-games = últimas { $games } partidas de cada persona
season = temporada { $season }
leaderboard-empty = Aún no hay nadie. Termina una partida puntuable y estrena la tabla.
leaderboard-key-rated = rating, ganadas-perdidas, puntos
leaderboard-key = ganadas-perdidas, puntos
leaderboard-placing = Aún sin puesto (menos de { $games } partidas puntuables)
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
stats-heading = Estadísticas de { $name }
stats-none = Aún no hay partidas terminadas aquí.
stats-rating = Rating { $rating }
stats-rank = n.º { $rank } esta temporada
stats-placing = aún sin puesto
stats-record = { $kind }: { $wins ->
    [one] { $wins } ganada
   *[other] { $wins } ganadas
  }, { $losses ->
    [one] { $losses } perdida
   *[other] { $losses } perdidas
  }
stats-unrated = { $rules }, amistosas
stats-computer = Contra { $level }
stats-hinted = Contra { $level }, con pistas
stats-rungs = { $rules }: { $rungs }
stats-skill = Acertó la mejor jugada en el { $share }% de las decisiones de { $games ->
    [one] la última partida
   *[other] las últimas { $games } partidas
  }.
stats-improving = Es más que el { $before }% de las partidas anteriores.
stats-worsening = Es menos que el { $before }% de las partidas anteriores.
stats-steady = Es lo mismo que en las partidas anteriores.
stats-winning = Racha: { $count ->
    [one] { $count } ganada
   *[other] { $count } ganadas
  } · récord: { $best }
stats-losing = Racha: { $count ->
    [one] { $count } perdida
   *[other] { $count } perdidas
  } · récord: { $best ->
    [one] { $best } ganada
   *[other] { $best } ganadas
  }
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
throws-key = Con tiradas sin trampa, más o menos 1 de cada 20 cifras queda fuera de su rango normal.

## Tournaments

tournament-untitled = Torneo de Senet
tournament-swiss = Todos juegan cada ronda, contra alguien con puntos parecidos.
tournament-swiss-rounds = Todos juegan { $rounds ->
    [one] una ronda
   *[other] { $rounds } rondas
  }, contra alguien con puntos parecidos.
tournament-knockout = Si pierdes una partida, quedas fuera.
tournament-arena = Gana todas las partidas que puedas en { $minutes } minutos. Puedes unirte o pausar cuando quieras.
tournament-round-robin = Todos juegan contra todos una vez, ronda a ronda.
tournament-league = Todos juegan contra todos una vez. Las partidas empiezan todas juntas.
tournament-nobody-yet = Aún no se ha unido nadie.
tournament-entrants = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
  }: { $names }
tournament-starts = Empieza el { $time } ({ $when }).
tournament-starts-by-itself = Admite de { $fewest } a { $most } participantes. { $name } o un admin pueden iniciarlo antes.
tournament-how-it-starts = Lo inicia { $name } o un admin, si hay de { $fewest } a { $most } participantes. Si nadie lo hace, vence { $when }.
tournament-round = Ronda { $round } de { $rounds }
tournament-next-round = la próxima empieza { $when }
tournament-bell = La arena termina { $when }.
tournament-will-close = En los últimos { $minutes } minutos no empieza ninguna partida.
tournament-closing = Ya corren los últimos { $minutes } minutos, así que no empiezan más partidas.
tournament-short-handed = { $count ->
    [0] Aún no hay nadie. Se empieza a jugar en cuanto se unan dos personas.
   *[other] Alguien espera rival. Únete y juega ahora mismo.
  }
tournament-thread-round = Ronda { $round }
tournament-games-left = { $count ->
    [one] queda { $count } partida
   *[other] quedan { $count } partidas
  }
tournament-pairing = { $name } vs. { $other }
tournament-game = partida { $game }
tournament-beat = { $winner } ganó a { $loser }
tournament-forfeited = { $winner } ganó a { $loser } (W.O.)
tournament-no-show = { $winner } ganó: { $loser } faltó
tournament-both-absent = { $name } y { $other } no jugaron
tournament-key-swiss = puntos propios y puntos de sus rivales
tournament-key-knockout = rondas ganadas
tournament-key-points = puntos
tournament-key-cross = Cada fila muestra las partidas de alguien contra A, B, C, etc.: 1 es ganada, 0 es perdida y un puntito es pendiente. Al final van los puntos.
tournament-note-bye = descanso
tournament-note-left = se fue
tournament-note-absent = ausente
tournament-note-out = fuera
tournament-note-paused = pausa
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
tournament-own-done = Ya jugaste todas tus partidas.
tournament-own-absent = No tendrás más partidas hasta que vuelvas a unirte.
tournament-own-free = Tendrás partida en cuanto haya un rival libre.
tournament-own-out = Perdiste y quedaste fuera de este torneo.
tournament-own-left = Te retiraste del torneo.
tournament-own-removed = Te quitaron de este torneo.
tournament-finished = Posiciones finales
tournament-cancelled = El torneo queda cancelado.
tournament-lapsed = Nadie inició el torneo a tiempo, así que ya no se jugará.
tournament-too-few = No se jugó porque se unieron menos de { $fewest } participantes.
tournament-skipped = No se jugó porque yo estaba sin conexión cuando debía empezar.
tournament-cut-short = La organización terminó el torneo antes de tiempo.
tournament-out-of-pairs = Terminó tras la ronda { $round } de { $rounds }. Hubo bajas, y los demás ya no podían enfrentarse sin repetir rival.
tournament-warning = { $title } empieza { $when }.
tournament-call-back = Si jugaste la vez pasada, únete para volver a jugar.
tournament-moved = { $title } ahora empieza el { $time }. Sigues dentro, a menos que te retires.
tournament-byes = { $names }: en esta ronda no hay rival, así que toca descansar y sumar un punto.
tournament-resting = { $name }: en esta ronda no tienes partida.
tournament-removal = { $name }, la organización te quitó de { $title }.
tournament-call = { $name } y { $other }, ya está lista la partida del torneo.
tournament-first-move = Quien no haga su primera jugada en { $minutes ->
    [one] un minuto
   *[other] { $minutes } minutos
  } pierde por ausencia.
tournament-first-move-in-time = Quien no haga su primera jugada antes de que se acabe su tiempo pierde por ausencia.
tournament-reserve = Si se acaba tu tiempo para una jugada, empieza a correr tu reserva de { $reserve }. Solo pierdes cuando también se acaba la reserva.
tournament-say-here = Si no es tu turno, elige "{ $button }". Así ganas si tu rival no se presenta.
tournament-here = Ya anoté que estás aquí. Si tu rival no hace su primera jugada a tiempo, ganas.
tournament-here-move = Es tu turno. Haz tu primera jugada a tiempo o perderás por ausencia.
tournament-champion = ¡{ $name } gana el torneo!
tournament-champions = ¡{ $count } participantes comparten el primer puesto!
tournament-no-champion = El torneo terminó sin que nadie lo ganara.
tie-break-opponents = A igualdad de puntos, va delante quien tuvo rivales con más puntos en total.
tie-break-losses = A igualdad en lo demás, va delante quien tiene menos derrotas.
tie-break-games = Un empate se resolvió por las partidas entre quienes empataron.
tournament-next = El próximo empieza el { $time }.
tournament-series-stopped = Ya van dos veces seguidas, así que el torneo no se repetirá.
tournament-series-ends = El torneo no se repetirá.
tournament-created = La gente ya puede unirse a tu torneo. Únete tú también si quieres jugar, e inícialo cuando no falte nadie.
tournament-scheduled = La gente ya puede unirse a tu torneo, que empezará automáticamente el { $time }. Únete tú también si quieres jugar.
tournament-joined = Ya te uniste. Te mencionaré para cada una de tus partidas.
tournament-joined-for = Ya te uniste. Empieza el { $time }, y te mencionaré para cada una de tus partidas.
tournament-joined-again = Ya te uniste. Juegas a partir de la próxima ronda.
tournament-joined-arena = Ya te uniste. Tendrás partida en cuanto haya un rival libre.
tournament-pings-anyway = Tienes las menciones desactivadas, pero aun así te mencionaré cuando este torneo te necesite.
tournament-paused = Estás en pausa. Si tienes una partida en curso, termínala. No tendrás más hasta que vuelvas a unirte.
tournament-started = El torneo empezó, y a partir de ahora avanza solo.
tournament-edited = El torneo se modificó, y quienes ya se unieron siguen en él.
tournament-series-follows = Los siguientes torneos de la serie cambian de horario con él.
tournament-confirm-leaving = ¿Te retiras del torneo? Si estás jugando una de sus partidas, la pierdes. No podrás unirte de nuevo. Tus resultados anteriores se mantienen.
tournament-confirm-striking = ¿Te retiras de la liga? Pierdes las partidas que estés jugando en ella, y no podrás unirte de nuevo. Has jugado menos de la mitad de tus partidas, así que todos tus resultados se borran de su tabla.
tournament-confirm-cancelling = ¿Cancelar el torneo? No lo ganará nadie. Las partidas en las que ya movieron ambos bandos continúan, y las demás no cuentan para nadie.
tournament-confirm-finishing = ¿Terminar ya el torneo, con un podio según las posiciones actuales? Las partidas sin terminar no contarán en él. Aquellas en las que ya movieron ambos bandos continúan, y las demás no cuentan para nadie.
tournament-removed = Se quitó a { $name } del torneo, pero puede participar en otros.
tournament-awarded = { $name } gana la partida { $game }. Cuenta para el torneo, pero no para el rating.
tournaments-heading = Torneos
tournaments-none = Aún no hay ninguno. Crea uno con { $command }.
stage-open = abierto para unirse
stage-playing = en curso
stage-finished = terminado
stage-won = lo ganó { $name }
stage-shared = { $count } comparten el primer puesto
stage-cancelled = cancelado
stage-not-held = no se jugó

## Settings

settings-heading = Tus ajustes
settings-saved = Ajustes guardados
settings-auto-throw-on = Yo tiro por ti.
settings-auto-throw-off = Las tiradas las haces tú.
auto-throw-switched-on = Desde ahora tiro por ti, en todas tus partidas.
auto-throw-switched-off = Desde ahora tiras tú, en todas tus partidas.
settings-style-tiles = El tablero se muestra con casillas dibujadas.
settings-style-unicode = El tablero se muestra con emojis simples.
settings-style-text = El tablero se describe con palabras, para lectores de pantalla.
settings-pings-on = Te menciono en los retos, en tu turno y en los resultados.
settings-pings-off = Solo te menciono en los torneos a los que te unes.
settings-challenges-on = Pueden retarte por tu nombre.
settings-challenges-off = Nadie puede retarte por tu nombre.
settings-call-backs-off = En un torneo que se repite, solo te menciono si ya te uniste.
settings-language-chosen = Te hablo en español.
settings-language-automatic = Te hablo en tu idioma de Discord, si lo conozco.
settings-language-system = Te hablo en el idioma de tu equipo, si lo conozco.
settings-calls-on = Te aviso para jugar en este canal.
settings-calls-elsewhere = Te aviso para jugar en { $count ->
    [one] otro canal
   *[other] otros { $count } canales
  }.
settings-reminders-on = Te recuerdo los problemas cada día.
settings-reminders-off = No te recuerdo los problemas.
forget-confirm = Con esto te rindes en tus partidas, te retiras de retos y torneos, y borras tu ID de usuario, nombre, ajustes, ratings y estadísticas en todos los servidores. Tus rivales conservan sus resultados, y los mensajes ya publicados se quedan. Si un admin te excluyó o te ocultó, o si tienes que esperar para volver a retar a alguien, eso se conserva por un tiempo, sin tu nombre. El borrado no se puede deshacer.
forgotten = Listo: ya no sé quién eres. Puedes empezar de cero cuando quieras.
language-choose = ¿En qué idioma quieres que te hable?
cancelled = No se cambió nada.

## Admins

admin-defaults = Si el reto no dice otra cosa, aquí se juega en modo { $rules }, con { $time }.
admin-defaults-either = Si el reto no dice otra cosa, aquí se juega en modo { $usual } o { $quick }, a elección de quien acepta, con { $time }.
admin-language = Idioma de los mensajes públicos aquí: { $language }.
admin-language-automatic = Los mensajes de cada partida van en el idioma que compartan quienes la juegan o, si no, en el del servidor.
admin-zone = Las horas que se escriben aquí se entienden en la zona horaria { $zone }.
admin-no-zone = Este servidor aún no tiene zona horaria.
admin-unset = Para quitar un valor por defecto, elige "{ $automatic }" en su opción. Para la zona horaria, indica { $none }.
admin-voided = La partida { $game } queda anulada. No cuenta para nadie.
admin-confirm-void = ¿Anular la partida { $game }, en la que { $winner } ganó a { $loser }? Se revierten la victoria, los puntos y cualquier cambio de rating. No se puede deshacer.
admin-void-replayed = En su torneo, la partida se vuelve a jugar.
admin-void-forfeited = Una de las dos personas ya no está en el torneo, así que allí pierde la partida.
admin-void-struck = Ya no cuenta en su torneo.
admin-void-stands = Su ronda del torneo ya terminó, así que allí el resultado se mantiene.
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
season-no-medals = Nadie recibe medalla, porque para eso hacen falta { $games } partidas puntuables.

## Refusals

apology = Lo siento, tuve un problema. Tus partidas están a salvo: vuelve a intentarlo en un momento.
trouble-busy = Ahora mismo tengo demasiado trabajo y no se jugó nada. Vuelve a intentarlo en un momento.
trouble-not-shown = Discord no mostró mi respuesta. Mira cómo va tu partida con { $command }.
trouble-stopping = Tuve que reiniciarme antes de terminar. Vuelve a intentarlo en un minuto.
refused-self = Tu rival tiene que ser otra persona. Reta a alguien o prueba { $command }.
refused-bot = Los demás bots no juegan al Senet. Para jugar contra mí, usa { $command }.
refused-rated-computer = Las partidas contra mí son amistosas. Quita { $rated }.
refused-private-thread = Una partida privada no puede tener hilo. Quita { $private } o { $thread }.
refused-unseen-here = Nadie más ve esta conversación, así que nadie podría aceptar. Reta a esa persona en un servidor o por mensaje directo, o juega contra mí con { $command }.
refused-forced-private = Aquí solo tú ves mis respuestas, así que nadie podría aceptar. Reta a esa persona por mensaje directo o en un servidor donde yo esté. Aquí sí funciona { $command }.
refused-unseen-by = { $name } no puede ver este canal. Envíale el reto en un canal en común o por mensaje directo.
refused-closed = { $name } no admite retos. Aun así, puede retarte a ti o aceptar un reto abierto.
refused-already-challenged = Ya retaste a { $name }. Espera su respuesta o retira el reto con { $command }.
refused-paused = Tu último reto a { $name } no fue aceptado. Podrás enviarle otro { $when }.
refused-too-many-challenges = Tienes { $limit } retos esperando respuesta, que es el límite. Retira uno primero; la lista está en { $command }.
refused-too-many-games = { $name } tiene { $limit ->
    [one] { $limit } partida
   *[other] { $limit } partidas
  } sin terminar, que es el límite. Antes tiene que acabar alguna.
refused-already-playing = Ya juegas con esa persona la partida { $game } en este canal. Mírala con { $command }.
refused-own-challenge = Este reto es tuyo, así que debe aceptarlo otra persona. Para retirarlo, recházalo.
refused-not-your-challenge = Este reto es para otra persona. Lanza el tuyo con { $command }.
refused-nothing-to-decline = Este reto está abierto a cualquiera, así que no hace falta rechazarlo.
refused-not-open = Ese reto ya no está abierto.
refused-rematch-elsewhere = Esa partida se jugó en otro lugar. Pide la revancha allí.
refused-accept-first = La partida empieza cuando aceptes el reto.
refused-no-calls-here = Solo aviso para jugar en los canales y los hilos públicos de un servidor.
refused-game-shared = Ya compartiste esta partida.
refused-cannot-write = Discord no me deja enviarte mensajes directos, así que no puedo mandarte recordatorios. Permite los mensajes directos de un servidor donde yo esté y vuelve a intentarlo.
refused-no-game-waits = Ahora mismo no te espera ninguna partida.
refused-opponent-gone = Esa persona dejó el Senet. Busca rival con { $command }.
refused-banned = Un admin excluyó a { $name } de los retos y torneos de este servidor.
refused-no-game = No tienes ninguna partida en curso aquí. Empieza una con { $challenge } o { $computer }.
refused-game-elsewhere = No tienes ninguna partida en curso en este canal. Para traer una, usa { $command } con su número:
refused-which-game = ¿Qué partida? Indica su número en la opción { $option }:
refused-no-such-game = Aquí no existe la partida { $game }. Las partidas de otras personas solo se ven en el canal donde se juegan.
refused-no-finished-game = Aún no tienes ninguna partida terminada.
refused-unreadable = Lo siento, no puedo leer la partida { $game } y la dejé aparte. No bloquea nada, así que puedes empezar otra.
refused-not-your-game = Esta partida es de otras dos personas. Empieza la tuya con { $command }.
refused-other-conversation = La partida { $game } está en otra conversación. Juégala allí. Para rendirte desde aquí, usa { $command }.
refused-changed = La partida avanzó mientras tanto, así que no se hizo nada. Mira cómo va con { $command }.
refused-not-accepted = La partida { $game } es un reto que aún no se ha aceptado.
refused-not-finished = La partida { $game } aún no ha terminado.
refused-never-played = La partida { $game } fue un reto que nunca se aceptó.
refused-over = La partida { $game } ya terminó. Empieza otra con { $command }.
refused-already-void = La partida { $game } ya está anulada.
refused-not-your-turn = No es tu turno: le toca a { $other }.
refused-throw-first = Primero tienes que tirar, con { $command }.
refused-already-thrown = Ya tiraste.
refused-unreadable-step = No entendí esa jugada. Indica una casilla de la 1 a la 30, o dos, como 12-15.
refused-no-such-step = Eso no coincide con ninguna jugada válida.
refused-ambiguous = Eso puede ser más de una jugada.
refused-hint = Solo hay pistas en las partidas contra la máquina. Cuando esta termine, { $command } te mostrará sus mejores jugadas.
refused-too-long = Esta partida es demasiado larga para analizarla: el límite es de { $limit } jugadas. Puedes verla entera con { $command }.
refused-still-busy = Sigo con tus solicitudes anteriores. Espera las respuestas y vuelve a intentarlo.
refused-busy = Ahora mismo tengo mucho trabajo. Vuelve a intentarlo en un momento.
refused-puzzle-tried = Ya usaste tu único intento en ese problema. Continúa con { $command }.
refused-puzzle-expired = Los problemas de ese día ya se cerraron. Los de hoy están en { $command }.
refused-already-shared = Ya compartiste el resultado de ese día aquí, o en demasiados canales.
refused-streaks-filtered = La racha en los problemas no depende de la temporada ni del modo. Quita { $period }, { $rules } y { $season }.
refused-skill-period = La destreza se mide por las últimas partidas de cada persona. Quita { $period } y { $season }.
refused-server-only = Eso solo funciona en un servidor, no por mensaje directo.
refused-rating-per-season = El rating abarca toda la temporada y todos los modos. Para un mes o un solo modo, elige { $wins } o { $points }.
refused-month-with-season = Una tabla abarca un mes o una temporada. Quita { $period } o { $season }.
refused-no-such-season = Este servidor va por la temporada { $season }, así que elige una de la 1 a la { $season }.
refused-needs-manage-server = Para eso hace falta el permiso Gestionar servidor.
refused-season-changed = La temporada cambió desde que se hizo esta pregunta, así que no se hizo nada.
refused-daily-cannot-post = No puedo escribir en este canal. Usa otro, o dame permiso para ver este y enviar mensajes en él.
refused-time-unreadable = No entiendo esa hora. Prueba con { $soon }, { $weekday } o { $date }.
refused-time-ambiguous = Esa fecha se puede leer de dos maneras. Pon el año primero, como en { $date }.
refused-time-two-ways = Eso puede ser { $one } o { $other }. Indica a cuál te refieres.
refused-time-range = Indica solo la hora de inicio, como en { $weekday }.
refused-time-no-such-date = Esa fecha no existe.
refused-time-skipped = Esa hora no existe esa noche, porque se adelantan los relojes.
refused-time-abbreviation = No sé a qué zona horaria se refiere esa abreviatura en esa fecha. Quítala y usa una opción como { $option }.
refused-time-no-hour = Indica también la hora, como en { $weekday }.
refused-time-no-zone = No sé cuál es tu zona horaria. Usa la opción { $option }, o pide a un admin que fije una con { $command }.
refused-time-unknown-zone = No conozco esa zona horaria. Elige una de las sugerencias, como { $example }.
refused-time-past = Ese momento ya pasó.
refused-time-far = Para esa fecha faltan más de { $days } días.
refused-tournament-needs-server = Los torneos se juegan en un servidor de Discord donde yo esté.
refused-tournament-cannot-post = No puedo escribir en este canal, así que no podría anunciar las rondas. Usa otro, o pide a un admin que me deje ver este y enviar mensajes en él.
refused-tournament-not-in-thread = No puedo escribir en este hilo privado, así que no podría anunciar las rondas. Mencióname aquí para añadirme y vuelve a intentarlo.
refused-tournament-one-here = Este canal ya tiene un torneo: míralo con { $command }. Otro canal puede tener el suyo.
refused-tournament-name = El nombre de un torneo puede tener { $limit } caracteres como máximo.
refused-tournament-rounds = Solo en un torneo suizo se elige el número de rondas. Quita { $option }.
refused-tournament-minutes = Solo una arena dura un número fijo de minutos. Quita { $option }.
refused-tournament-slow-arena = Una arena necesita un reloj de minutos, para que sus partidas terminen a tiempo.
refused-tournament-repeat = Un torneo que se repite necesita fecha y hora para la primera vez. Indica también { $option }.
refused-tournament-waiting = Este servidor tiene { $limit } torneos programados, que es el límite.
refused-tournament-own-waiting = Tienes { $limit } torneos programados, que es el límite para quien no es admin.
refused-tournament-no-edit = Di qué quieres cambiar: indica { $starts }, { $name } o ambos.
refused-tournament-which = Eso puede referirse a varios torneos. Elige uno con la opción { $option }.
refused-tournament-none = No encontré ningún torneo aquí. Crea uno con { $command }.
refused-tournament-no-game-left = Ya empezaron las últimas partidas del torneo, así que no queda ninguna para ti.
refused-tournament-not-started = Este torneo no ha empezado, así que no tiene posiciones. Lo que sí puedes hacer es cancelarlo.
refused-tournament-no-entrant = Esa persona no está en este torneo.
refused-tournament-not-awaited = Ningún torneo de este servidor espera el resultado de esa partida.
refused-tournament-not-in-game = Tiene que ganar una de las dos personas que juegan esa partida.
refused-tournament-own-game = Eso decidiría una partida tuya. Pide a un admin que lo haga.
refused-tournament-full = Este torneo está completo: el límite es de { $limit } participantes.
refused-tournament-entered = Ya estás en este torneo.
refused-tournament-not-entered = No estás en este torneo.
refused-tournament-left = Te retiraste de este torneo y no puedes volver a unirte.
refused-tournament-out = Ya no estás en este torneo y no puedes volver a unirte.
refused-tournament-not-organiser = Solo quien creó el torneo o un admin puede hacer eso.
refused-tournament-too-few = Un torneo necesita al menos { $fewest } participantes. Espera a que se una más gente.
refused-tournament-started = Este torneo ya empezó. Mira cómo va con { $command }.
refused-tournament-over = Este torneo ya terminó. Crea otro con { $command }.
refused-outdated-button = Lo siento, ese botón ya no funciona. Con { $command } llegas a todo lo que sé hacer.
refused-unknown-command = No conozco ese comando. La lista está en { $command }.
refused-bad-option = Falta { $option }, o tiene un valor que no admite.

## Why a move is not allowed

illegal-none-at-home = No tienes ninguna ficha en casa.
illegal-no-piece = En la casilla { $square } no hay ninguna ficha tuya que puedas mover.
illegal-split-count = Una ficha tiene que avanzar justo { $short }, { $long } o la suma, { $total }.
illegal-count = Hay que mover exactamente { $count }.
illegal-forward-first = Una ficha solo retrocede cuando ninguna de las tuyas puede avanzar.
illegal-never-backward = En este modo las fichas nunca retroceden.
illegal-already-moved = Esa ficha ya se movió con esta tirada.
illegal-whole-throw = Hay que usar toda la tirada, y tras esa jugada no se podría.
illegal-larger-count = Solo se puede jugar una parte de la tirada, así que debe ser la mayor.

## What is in a piece's way

bar-must-stop = Hay que caer justo en la casilla { $square }.
bar-exact-count = Para sacar del tablero desde la { $square } hace falta justo un { $count }.
bar-first-row = Un bando no puede sacar fichas del tablero mientras tenga alguna en la fila de arriba.
bar-below-start = Ninguna ficha puede retroceder más allá de la casilla 1.
bar-own-piece = En la { $square } hay una ficha del mismo color.
bar-safe-square = La ficha de la { $square } está en una casilla segura.
bar-pair = No se puede atacar a la pareja en { $first }-{ $last }.
bar-block = La barrera en { $first }-{ $last } corta el paso.

## Commands and their options

about-senet = Juega al Senet, la carrera del antiguo Egipto
about-senet-admin = Gestiona Senet en este servidor
menu-challenge = Retar a jugar al Senet
about-help = ¿Primera vez? Empieza aquí
about-learn = Aprende Senet en tres minutos, jugando
about-puzzle = Resuelve los 3 problemas de hoy
about-lobby = Busca partidas para jugar o ver
about-challenge = Reta a un amigo o a cualquiera
about-computer = Juega contra la máquina
about-throw = Tira los palos o el dado
about-move = Mueve una ficha
about-board = Vuelve a mostrar tu tablero en este canal
about-resign = Ríndete o retira un reto
about-hint = Pide una pista al jugar contra la máquina
about-review = Busca mejores jugadas en una partida terminada y mira quién tuvo suerte
about-replay = Mira una partida jugada a jugada
about-leaderboard = Mira quién lidera este servidor
about-stats = Mira rating y resultados de alguien
about-games = Mira las partidas de alguien
about-settings = Mira o cambia tus ajustes
about-forget-me = Borra todo lo guardado sobre ti
about-rules = Lee las reglas
about-defaults = Mira o cambia el modo, reloj, idioma y zona horaria habituales del servidor
about-daily = Publica cada día los problemas en este canal
about-void = Anula una partida, aunque ya haya terminado
about-hide = Oculta a alguien en las clasificaciones, o haz que reaparezca
about-season = Inicia otra temporada de ratings
about-ban = Excluye a alguien de los retos y torneos de aquí, o deja que vuelva
about-tournament = Organiza torneos
about-tournament-create = Crea un torneo para que la gente se una
about-tournament-edit = Cambia la fecha o el nombre de un torneo que no ha empezado
about-tournament-start = Inicia el torneo ahora
about-tournament-standings = Mira las posiciones y tu partida
about-tournament-leave = Retírate del torneo
about-tournament-cancel = Cancela el torneo, sin que nadie lo gane
about-tournament-list = Mira los torneos de este servidor
about-tournament-finish = Termina el torneo ya, con un podio
about-tournament-remove = Quita a alguien del torneo, pero no de los demás
about-tournament-award = Decide quién gana una partida
option-opponent = Elige a tu rival. Si no, cualquiera puede aceptar
option-rules = Elige el modo de juego
option-points = Juega un encuentro de varias rondas, hasta esta cantidad de puntos
option-clock = Elige cuánto tiempo hay para jugar
option-rated = Elige False para que la partida no cambie los ratings
option-thread = Juega en un hilo nuevo
option-private = Juega sin que nadie más vea la partida
option-level = Elige el nivel de la máquina. Si no, te toca tu siguiente nivel
option-game = Elige la partida, si tienes varias
option-game-required = Elige la partida
option-game-latest = Elige la partida. Si no, será la última que jugaste
option-piece = Indica la casilla de la ficha, como 12, o la jugada, como 12-15
option-by = Elige cómo ordenar la tabla
option-period = Cuenta esta temporada o solo este mes
option-rules-counted = Cuenta solo las partidas de este modo
option-season = Indica el número de una temporada anterior
option-whose = Elige a alguien. Si no, serás tú
option-player = Elige a la persona
option-auto-throw = Deja que tire por ti
option-style = Elige cómo se muestra el tablero en tu turno
option-pings = Recibe menciones en retos, en tu turno y en resultados
option-challenges = Permite que te reten por tu nombre
option-language = Elige el idioma de los mensajes que solo ves tú
option-server-language = Elige el idioma de los mensajes públicos
option-hidden = Elige False para que vuelva a aparecer
option-banned = Elige False para readmitir
option-format = Elige cómo se forman los cruces. Por defecto, Suizo
option-tournament-rules = Elige el modo de juego. Por defecto, el del servidor o, si no tiene, Rápido
option-tournament-clock = Elige el tiempo de cada partida. Por defecto, 5 minutos por bando
option-rounds = Indica cuántas rondas tiene un torneo suizo
option-name = Ponle un nombre al torneo
option-starts = Di cuándo empieza, en inglés: Friday 19:30 o in 2 hours
option-zone = Indica la zona horaria, como Europe/Madrid
option-repeat = Repítelo cada día o cada semana
option-minutes = Indica cuántos minutos dura una arena. Por defecto, 40
option-tournament = Elige el torneo
option-winner = Elige quién gana
option-at = Indica la hora del día, como 09:00. Si no, será la hora actual
option-off = Elige True para dejar de publicar
choice-swiss = Suizo
choice-knockout = Eliminatoria
choice-arena = Arena
choice-round-robin = Todos contra todos
choice-daily = cada día
choice-weekly = cada semana
choice-rating = rating
choice-skill = destreza
choice-wins = victorias
choice-points = puntos
choice-puzzles = racha en los problemas
choice-season = esta temporada
choice-automatic = automático
choice-month = este mes

## The terminal

terminal-welcome = Senet: lleva tus fichas de la casilla 1 a la 30 y sácalas del tablero.
    Escribe { $learn } para las lecciones, { $help } para saber más o { $quit } para salir. También puedes escribir cualquier palabra entre [corchetes].
terminal-resuming = Continúa la partida { $game }. Escribe { $resign } para rendirte.
terminal-goodbye = Todo está guardado en { $file }. El mismo comando retoma una partida sin terminar.
terminal-saved = Guardado como { $file }
terminal-not-saved = No se pudo guardar { $file }: { $error }
terminal-throw = Enter para tirar
terminal-move = Tu jugada (una letra, o casillas como 12-15)
terminal-continue = Enter para seguir
terminal-next = Elige qué hacer
