### Italian, model-translated from the English catalogue.
###
### The player is "tu", and no sentence gives a gender to the player or to a name. A number that comes
### from an argument takes no article, which would change before 1, 8 and 11.
###
### piece: pedina
### square: casella
### row: fila
### sticks: bastoncini (pale: chiaro)
### throw: tiro, tirare
### move: mossa, muovere
### turn: turno
### attack: attacco, attaccare
### swap: scambio
### capture: cattura, catturare
### pair: coppia
### block: blocco
### drown: affondare
### bear off: portare fuori (off: fuori)
### home: base
### safe square: casella sicura
### board: tavola
### rule set: variante
### game: partita (n. in a board's small print)
### match: incontro
### round, of a match or a tournament: round
### hint: consiglio
### review: analisi
### puzzle: rompicapo
### streak: serie
### rating: rating (rated: classificata)
### resign: abbandonare
### forfeit: a tavolino
### void: invalidare
### cancel a tournament: annullare
### end a tournament: concludere
### join: iscriversi
### leave: lasciare
### bye: riposo
### ban: escludere
### ping: menzione, menzionare
### skill: abilità
### best move: mossa migliore (finest move: mossa più bella)
### choice that mattered: scelta importante
### star: stella
### call, for a game: chiamata, chiamare
### call back, to a tournament that repeats: invitare
### reminder: promemoria (remind: ricordare)
### reserve: riserva
### league: campionato
### open challenge: sfida aperta

## Shared words

language-name = Italiano
side-dark = Scuro
side-light = Chiaro
former-player = (profilo eliminato)
anyone = chiunque
no-name = (senza nome)
level-novice = Novizio
level-scribe = Scriba
level-pharaoh = Faraone
clock-5m-3s = 5 minuti a testa, più 3 secondi a mossa
clock-15m-5s = 15 minuti a testa, più 5 secondi a mossa
clock-2m = 2 minuti/mossa
clock-10m = 10 minuti/mossa
clock-1h = 1 ora/mossa
clock-1d = 1 giorno/mossa
clock-3d = 3 giorni/mossa
duration-days = { $count ->
    [one] { $count } giorno
   *[other] { $count } giorni
  }
duration-hours = { $count ->
    [one] { $count } ora
   *[other] { $count } ore
  }
duration-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minuti
  }
style-tiles = tessere disegnate
style-unicode = emoji semplici
style-text = testo, per lettori di schermo
house-15 = Rinascita
house-26 = Felicità
house-27 = l'acqua
house-28 = Tre Verità
house-29 = Ra-Atum
house-30 = Horus
place-home = base
place-off = fuori
typed-home = base, casa, partenza
typed-off = fuori, esce, esci, uscita
typed-to = a, al, all', all’, alla, in, su, sul, sull', sull’, sulla, verso
typed-filler = da, dal, dall', dall’, dalla, il, la, casella, pedina, muovi, porta
step-in-words = da { $from } a { $to }
step-from-home-in-words = dalla base a { $to }
step-off-in-words = da { $from } fuori
steps-in-order = { $first }, poi { $second }
no-move = nessuna mossa
month = { $month ->
    [1] gennaio
    [2] febbraio
    [3] marzo
    [4] aprile
    [5] maggio
    [6] giugno
    [7] luglio
    [8] agosto
    [9] settembre
    [10] ottobre
    [11] novembre
   *[12] dicembre
  } { $year }
date = { $day } { $month ->
    [1] gen
    [2] feb
    [3] mar
    [4] apr
    [5] mag
    [6] giu
    [7] lug
    [8] ago
    [9] set
    [10] ott
    [11] nov
   *[12] dic
  } { $year }
time-as-read = { $weekday ->
    [1] lunedì
    [2] martedì
    [3] mercoledì
    [4] giovedì
    [5] venerdì
    [6] sabato
   *[7] domenica
  } { $date }, { $time } ({ $zone })
percent = { $whole },{ $tenth }%
page-of = Pagina { $page } di { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } min)
rated = classificata
unrated = non classificata
rated-within-limit = classificata, fino a { $limit } al giorno tra gli stessi giocatori
unrated-no-server = non classificata: il rating esiste solo nei server che mi hanno aggiunto
unrated-daily-limit = non classificata: per oggi avete già giocato tra voi { $limit } partite classificate

## Buttons

button-accept = Accetta
button-decline = Rifiuta
button-throw = Tira
button-auto-on = Auto: sì
button-auto-off = Auto: no
button-more = Altro
button-hint = Consiglio
button-show-hint = Mostra il consiglio
button-bring-down = Reinvia la tavola
button-how-to-play = Come si gioca
button-resign = Abbandona
button-keep-playing = Continua a giocare
button-go-back = No, torna indietro
button-rematch = Rivincita
button-review = Analisi
button-replay = Replay
button-mistakes = Trova mosse migliori
button-finest = La mossa più bella
button-show-answer = Mostra la soluzione
button-previous-mistake = Errore precedente
button-next-mistake = Errore successivo
button-see-in-replay = Vedi nel replay
button-compare-moves = Confronta
button-download = Scarica
button-previous = Indietro
button-next = Avanti
button-first = Inizio
button-last = Fine
button-back-by = Indietro { $count }
button-forward-by = Avanti { $count }
button-learn = Impara giocando
button-learn-rules = Impara: { $rules }
button-begin-lessons = Prima lezione
button-play-computer = Sfida il computer
button-play-friend = Sfida un amico
button-play-me = Sfidami
button-call-me = Chiamami a giocare
button-stop-calls = Non chiamarmi più
button-stop-all-calls = Nessuna chiamata
button-remind-me = Ricordamelo
button-stop-reminders = Basta promemoria
button-next-game = Prossima partita
button-lessons = Impara
button-play-level = Sfida { $level }
button-play-rules = Gioca: { $rules }
button-show-game = Mostra partita { $game }
button-my-games = Le mie partite
button-throw-for-me = Tira per me
button-challenge-anyone = Sfida aperta
button-rules = Regole
button-other-rules = Altre varianti
button-commands = Comandi
button-share = Condividi
button-try-puzzles = Rompicapi di oggi
button-yesterdays-puzzles = Rompicapi di ieri
button-practice = Allenati sui rompicapi
button-play = Gioca
button-throws = Tiri
button-forget-me = Dimenticami
button-start-season = Avvia la stagione { $season }
button-join = Iscriviti
button-pause = Pausa
button-here = Ci sono
button-leave = Lascia il torneo
button-start = Avvia
button-standings = Classifica
button-results = Partite
button-by-rating = Rating
button-by-skill = Abilità
button-by-wins = Vittorie
button-by-puzzles = Rompicapi
button-cancel-tournament = Annulla il torneo
button-finish-tournament = Concludilo ora
button-tournaments = Tutti i tornei
button-void = Invalida la partita
button-auto-throw-on = Attiva tiro automatico
button-auto-throw-off = Disattiva tiro automatico
button-pings-on = Attiva le menzioni
button-pings-off = Disattiva le menzioni
button-challenges-on = Consenti le sfide
button-challenges-off = Rifiuta le sfide
button-call-backs-on = Invitami di nuovo
button-call-backs-off = Non invitarmi più
button-language = Lingua
button-style-tiles = Usa tessere
button-style-unicode = Usa emoji
button-style-text = Usa testo
button-step-drowns = { $step } affonda
button-step-then-drowns = { $step } · poi una affonda

## A challenge

challenge-to-someone = { $opponent }, { $challenger } ti sfida a Senet.
challenge-to-anyone = { $challenger } vuole giocare a Senet. Chiunque può accettare.
challenge-goal = Fai correre le tue pedine lungo 30 caselle e portale fuori dalla tavola.
challenge-either = Per accettare, scegli una variante.
challenge-match = Vince l'incontro chi arriva prima a { $points } punti. Chi vince un round ottiene 1 o 3 punti per ogni pedina rimasta all'avversario. La durata indicata è quella di un round.
challenge-thread = in un thread
challenge-lapses = scade { $when }
challenge-no-thread = Qui non posso aprire un thread, quindi la partita resta in questo canale.
challenge-declined = { $opponent } ha rifiutato la sfida di { $challenger }.
challenge-withdrawn = { $challenger } ha ritirato la sfida.
challenge-lapsed = La sfida di { $challenger } è scaduta senza risposta.
challenge-accepted = { $challenger }, { $opponent } ha accettato la tua sfida: la partita { $game } è iniziata.
challenge-waits = { $challenger } ti aspetta per una partita: { $link }
friend-choose = Chi vuoi sfidare? Pubblicherò la tua sfida in questo canale.
friend-placeholder = Scegli un amico
call = Chiamo chi ha chiesto di sapere delle partite qui: { $names }.
calls-made = { $count ->
    [0] La tua sfida è aperta. Ora non posso chiamare nessuno.
    [one] La tua sfida è aperta, e ho chiamato una persona.
   *[other] La tua sfida è aperta, e ho chiamato { $count } persone.
  }
calls-meanwhile = Mentre aspetti, puoi sfidare il computer.
calls-on = Ti menzionerò quando qualcuno vuole giocare in questo canale, al massimo una volta ogni { $hours } ore. Ogni volta chiamo fino a { $players } persone, a rotazione. Se ignori { $limit } chiamate di fila, smetto.
calls-barred = Hai disattivato le menzioni o le sfide, quindi non posso chiamarti finché non le consenti entrambe in { $command }.
calls-off = Non ti chiamerò a giocare in questo canale.
calls-off-everywhere = Non ti chiamerò a giocare in nessun canale.
thread-name = Senet, partita { $game }
thread-playing = { $challenger } e { $opponent } stanno giocando la partita { $game } in { $thread }.
thread-won = { $winner } ha battuto { $loser } in { $thread }.
thread-void = La partita tra { $challenger } e { $opponent } in { $thread } è invalidata.

## The board

board-to-throw = { $name } deve tirare
board-to-throw-again = { $name }: tira ancora
board-to-move = { $name } deve muovere
board-text-to-throw = { $name }, giochi come { $side }. Tocca a te tirare.
board-text-to-move = { $name }, giochi come { $side }. Tocca a te muovere.
board-off = { $name } 🏁{ $off }
throw-sticks-in-words = I bastoncini segnano { $count }
throw-die-in-words = Il dado segna { $count }
throw-split-in-words = I bastoncini corti segnano { $short }, quelli lunghi { $long }
throw-left = { $count ->
    [one] resta { $count }
   *[other] restano { $count }
  }
throw-again = poi tira ancora
throw-backward = solo indietro
throw-whole = nessuna parte va sprecata
throw-made = { $name }: { $sticks }
board-by-hand = La fine è vicina: tira tu.
board-choices = Puoi giocare { $steps }.
board-match = Round { $round }, si vince a { $points }: { $name } { $score }, { $other } { $against }
board-game = n. { $game }
board-deadline = scade { $when }
board-reserve = la tua riserva di { $reserve } parte { $when }
board-on-reserve = la tua riserva scorre e finisce { $when }
board-no-reserve = scade { $when }, riserva esaurita
board-clock-ends = scade { $when }
board-no-reminders = niente promemoria: qui non posso scrivere
board-last-warning = Ultimo avviso: il tempo scade { $when }.
board-elsewhere = Questa partita si gioca altrove: { $link }
board-comes-here = Questa partita è in { $link }. Se giochi qui, si sposta in questo canale.
position-side = { $owner }: { $squares }; pedine portate fuori: { $off }.
position-owner = { $side }, { $name }
position-no-pieces = nessuna pedina
position-at-home = { $count } alla base
position-house = { $square } ({ $house })
which-step = Può voler dire { $steps }. Quale scegli?

## What a move would do

outlook-backward = indietro
outlook-swap = scambia
outlook-capture = cattura
outlook-drown = affonda
outlook-again = tiri ancora
outlook-safe = al sicuro
outlook-then = { $count ->
    [one] resta { $count }
   *[other] restano { $count }
  }
outlook-then-drowns = alla mossa dopo, una pedina affonda
step-with-notes = { $step } ({ $notes })
told-throw-off = Il primo 1 è di { $name }, che quindi inizia muovendo { $step }.

## What happened

told-coin = Per sorteggio inizia { $name }.
told-begins = Inizia { $name }.
told-begins-with = Inizia { $name }. La prima mossa è sempre { $step }.
told-play = { $name } tira { $throw }: { $play }
told-moves = { $name }: { $play }
told-moves-and-more = { $name }: { $play } e { $count ->
    [one] un'altra
   *[other] altre { $count }
  }
told-play-with-waste = { $name } tira { $throw }: { $play }; il resto di { $left } non si può giocare
told-blank = { $name } tira 0 e perde il turno
told-pass = { $name } tira { $throw }: nessuna mossa. { $obstacle }
told-stuck = { $name } non può muovere con nessun tiro. { $obstacle }
told-round-won = { $name } porta fuori l'ultima pedina.
told-backward = non si può avanzare
told-compelled = va usato tutto il tiro
told-swap = scambio
told-capture = cattura
told-again = tiro extra
told-drowned = affonda
told-drown = affonda: torna a { $square }
told-drown-home = affonda: torna alla base
told-drown-taken = affonda; la 15 è occupata, torna a { $square }
more-title = Le ultime mosse della partita { $game }

## The end

won = { $winner } batte { $loser }.
won-match = { $winner } vince l'incontro con { $loser }.
won-with-hints = Vinci senza consigli per passare al livello successivo.
skill-found = { $name } ha trovato { $found ->
    [one] { $found } mossa migliore
   *[other] { $found } mosse migliori
  } su { $choices }.
skill-found-before-hint = Prima del primo consiglio, { $name } ha trovato { $found ->
    [one] { $found } mossa migliore
   *[other] { $found } mosse migliori
  } su { $choices }.
skill-key = Contano solo le scelte importanti.
skill-loser-better = { $name } ha perso, ma ha scelto meglio: { $found ->
    [one] { $found } mossa migliore
   *[other] { $found } mosse migliori
  } su { $choices }.
skill-stars = Stelle di questa partita: { $stars }
stars-in-words = { $count ->
    [one] { $count } stella
   *[other] { $count } stelle
  }
stars-key = Ogni livello ha tre stelle: una per una vittoria, una se trovi { $good }% delle mosse migliori in una partita e una se arrivi a { $better }%.
shared-won = { $name } ha battuto il computer a Senet ({ $rules }, livello { $level }).
shared-won-hinted = { $name } ha battuto il computer a Senet, con consigli ({ $rules }, livello { $level }).
shared-lost = { $name } ha sfidato il computer a Senet e ha perso ({ $rules }, livello { $level }).
auto-throw-offer = Posso tirare io per te, così devi solo scegliere le mosse.
won-by-resignation = { $loser } ha abbandonato.
won-on-time = { $loser } ha esaurito il tempo.
won-round = { $winner } vince il round { $round } con { $points ->
    [one] { $points } punto
   *[other] { $points } punti
  }
won-unplayed = { $winner } vince a tavolino, quindi la partita non è classificata.
won-by-no-show = { $loser } non ha fatto la prima mossa.
won-by-award = L'organizzazione ha scelto chi vince, quindi la partita non è classificata.
won-by-removal = L'organizzazione ha tolto { $loser } dal torneo, quindi la partita non è classificata.
void = La partita tra { $challenger } e { $opponent } è invalidata: non conta per nessuno.
void-by-admin = L'ha invalidata un admin.
void-on-time = Uno dei giocatori non ha mai mosso.
void-against-computer = Il tempo è scaduto, e contro il computer non è una sconfitta.
void-unreachable = Il tempo è scaduto mentre qui nessuno poteva giocare.
void-nobody-came = Non si è presentato nessuno, quindi nessuno fa punti.
void-unplayed = È finita prima che si iniziasse a giocare.
sequel-next-game = Se non vi mettete in pausa, rigiocate appena si libera un avversario.
sequel-join = Chi ha saltato questa partita non ne avrà altre finché non si iscrive di nuovo.
sequel-next-game-or-join = { sequel-join } Chi c'era rigioca appena si libera un avversario.
sequel-no-more-games = L'arena sta per finire: niente nuove partite.
sequel-no-point = Il torneo è concluso: lì questa partita non dà punti.
rating-change = { $name }: rating { $rating } ({ $change })
resign-void = Vuoi abbandonare la partita { $game } contro { $other }? Il gioco non è iniziato, quindi non conterà per nessuno.
resign-match = Vuoi abbandonare la partita { $game } contro { $other }? Perderai l'intero incontro.
resign-game = Vuoi abbandonare la partita { $game } contro { $other }? Conterà come una sconfitta.
resigned = Hai abbandonato la partita { $game }.

## Help

help-senet = Il Senet è un gioco di corsa per due che viene dall'antico Egitto: tira i bastoncini e porta le tue pedine fuori dalla tavola prima dell'avversario.
help-new = È la prima volta? Le lezioni durano tre minuti, e una partita Rapida dura { $shortest }-{ $longest } minuti.
help-privacy = Informativa sulla privacy
help-commands = Comandi

## Lessons

lessons-title = Impara il Senet
lessons-history = Gli Egizi giocavano a Senet 5000 anni fa, e Tutankhamon fu sepolto con le sue tavole da gioco.
lessons-reconstructed = Le loro regole sono andate perdute, quindi queste lezioni insegnano una variante moderna: { $rules }.
lessons-length = Le lezioni sono { $count }, e in ognuna c'è una sola mossa da fare.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } tu · { $them } l'avversario
lesson-sides-in-words = Giochi come { $you }.
lesson-try-again = { $why } Riprova.
lessons-done = Non ti serve altro. Ti va una partita vera?
differs-classic = La variante Classica ha le stesse mosse della Rapida, ma con cinque pedine a testa, che partono dalla fila in alto.
differs-valentino = Nella variante Valentino le pedine entrano dalla base, un attacco rimanda una pedina alla base e un tiro si può dividere tra due pedine.
differs-kendall = La variante Kendall è come la Classica, ma ogni pedina deve fermarsi sulla 26, nessuna casella è sicura e per portare fuori una pedina serve il tiro esatto.
lesson-counting-classic = Conta i bastoncini chiari: una pedina si muove di altrettante caselle. Se nessuno è chiaro, si muove di 6.
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = Una pedina si muove di tante caselle quante ne segna il dado.
lesson-counting-kendall = Conta i bastoncini chiari: una pedina si muove di altrettante caselle. Se nessuno è chiaro, si muove di 5.
lesson-counting-valentino = Conta i bastoncini chiari: una pedina si muove di altrettante caselle. Se nessuno è chiaro, perdi il turno.
lesson-counting-valentino-equal = { lesson-counting-valentino }

lesson-track = Il percorso
lesson-track-task = Le pedine seguono le caselle da 1 a 30. I numeri sulle tue pedine servono solo a distinguerle.
    Muovi oltre la curva la pedina che si trova sulla casella 9.
lesson-track-wrong = Quella è un'altra pedina. La tua sulla casella 9 è nella fila in alto, a destra.
lesson-track-right = Bene. La fila centrale va da destra a sinistra, e l'ultima cambia di nuovo direzione.
lesson-again = Tirare ancora
lesson-again-task = Dopo aver mosso con un 1, un 4 o un 6, tiri ancora.
    Muovi la pedina più arretrata.
lesson-again-wrong = Quella pedina è più avanti. La più arretrata è sulla casella 12.
lesson-again-right = Bene, e ora tireresti ancora. Dopo un 2 o un 3 il tuo turno finisce.
lesson-swap = L'attacco
lesson-swap-task = Per attaccare una pedina avversaria, arriva sulla sua casella. Le due pedine si scambiano di posto.
    Trova l'attacco.
lesson-swap-wrong = Quella casella è vuota. Cerca una pedina avversaria due caselle più avanti di una delle tue.
lesson-swap-right = Bene. La tua pedina è avanzata, e quella avversaria è tornata alla casella 18.
lesson-pair = Le coppie
lesson-pair-task = Due pedine dello stesso colore su caselle consecutive formano una coppia. Una coppia non si può attaccare.
    Attacca la pedina isolata.
lesson-pair-wrong = Quella casella è vuota. La pedina isolata è sulla 22.
lesson-pair-right = Bene. Se tieni le tue pedine in coppia, nemmeno loro possono essere attaccate.
lesson-block = I blocchi
lesson-block-task = Tre o più pedine dello stesso colore su caselle consecutive formano un blocco. L'avversario non può superarlo.
    Forma un blocco anche tu.
lesson-block-wrong = Così rompi la tua coppia sulle caselle 11 e 12. Fai arrivare una terza pedina sulla 13.
lesson-block-right = Bene. Ora la pedina avversaria sulla casella 5 non può superare il tuo blocco su 11, 12 e 13.
lesson-backward = Andare indietro
lesson-backward-task = Se nessuna delle tue pedine può avanzare, una deve andare indietro.
    Muovi all'indietro in modo da formare una coppia.
lesson-backward-wrong = Così non formi una coppia. Muovi la pedina che si trova sulla casella 16.
lesson-backward-right = Bene. Se nessuna delle tue pedine può muoversi in alcun modo, il tuo turno finisce.
lesson-water = L'acqua
lesson-water-task = La casella 27 è l'acqua. Una pedina che ci finisce affonda e torna alla 15.
    Fai una mossa che eviti l'acqua.
lesson-water-wrong = Quella pedina affonderebbe e tornerebbe alla casella 15.
lesson-water-right = Bene. Ma se l'unica mossa porta in acqua, devi farla. Le caselle 26, 28 e 29 sono sicure: lì una pedina non può essere attaccata.
lesson-off = Portare fuori
lesson-off-task = Muovi una pedina oltre la casella 30 per portarla fuori dalla tavola. Vince chi porta fuori per primo tutte le sue pedine.
    Porta fuori una pedina.
lesson-off-wrong = Quella pedina resta sulla tavola. Alla tua pedina sulla casella 29 basta un 2 per superare la 30.
lesson-off-right = Bene. Se resta una parte del tiro, la usi per muovere un'altra pedina. Finché hai una pedina nella fila in alto, non puoi portarne fuori nessuna.
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = Dopo aver mosso con un 1, un 4 o un 5, tiri ancora.
    Muovi la pedina più arretrata.
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = La sosta sulla 26
lesson-kendall-stop-task = Ogni pedina deve arrivare esattamente sulla casella 26 prima di poter proseguire.
    Fai arrivare una pedina sulla 26.
lesson-kendall-stop-wrong = Quella pedina è lontana dalla casella 26. Prova con quella sulla 23.
lesson-kendall-stop-right = Bene. Attenzione alla casella 27, l'acqua: una pedina che ci finisce affonda e torna alla 15.
lesson-enter = Entrare in gioco
lesson-enter-task = Le tue pedine aspettano alla base, nella fila in alto, e corrono dalla casella 11 alla 30. Entrano sulla 11 se tiri un 1, sulla 12 se tiri un 2, e così via.
    Fai entrare una pedina dalla base.
lesson-enter-wrong = Quella pedina è già in corsa. Prendine una dalla base.
lesson-enter-right = Bene. La fila centrale va da destra a sinistra, e l'ultima cambia di nuovo direzione. Le pedine vanno solo avanti.
lesson-stop = La sosta sulla 15
lesson-stop-task = Ogni pedina deve arrivare esattamente sulla casella 15 prima di poter proseguire.
    Fai arrivare una pedina sulla 15.
lesson-stop-wrong = Quella pedina non arriva alla casella 15. Prova con quella sulla 12.
lesson-stop-right = Bene, e ora tireresti ancora. Arrivare sulla casella 15 o sulla 26 dà un altro tiro.
lesson-capture = La cattura
lesson-capture-task = Se arrivi sulla casella di una pedina avversaria, la catturi e la rimandi alla base. Due pedine dello stesso colore su caselle consecutive formano una coppia e non si possono catturare.
    Cattura la pedina isolata.
lesson-capture-wrong = Quella casella è vuota. La pedina isolata è sulla 24.
lesson-capture-right = Bene. La pedina avversaria deve ricominciare. Sulle caselle 15, 26, 28, 29 e 30 anche una pedina isolata è al sicuro.
lesson-split = Bastoncini corti e lunghi
lesson-split-task = Puoi usare tutto il tiro per una pedina. Oppure muoverne una con i bastoncini corti, che qui segnano 2, e un'altra con quelli lunghi, che qui segnano 1.
    Usa i bastoncini corti per catturare.
lesson-split-wrong = Quella casella è vuota. La pedina avversaria è due caselle più avanti della tua che sta sulla 23.
lesson-split-right = Bene. Ora l'altra tua pedina avanzerebbe di 1, per i bastoncini lunghi. Se puoi, devi usare tutto il tiro.
lesson-drown = { lesson-water }
lesson-drown-task = La casella 27 è l'acqua. Una pedina che ci finisce affonda e torna alla base.
    Fai una mossa che eviti l'acqua.
lesson-drown-wrong = Quella pedina affonderebbe e tornerebbe alla base.
lesson-drown-right = Bene. Ma se l'unica mossa porta in acqua, devi farla.
lesson-exact = { lesson-off }
lesson-exact-task = Per portare una pedina fuori dalla tavola serve il tiro esatto: 5 dalla casella 26, 3 dalla 28, 2 dalla 29 o 1 dalla 30.
    Porta fuori una pedina.
lesson-exact-wrong = Quella pedina resta sulla tavola. Quale puoi portare fuori con un 3 esatto?
lesson-exact-right = Bene. Vince chi porta fuori per primo tutte le sue pedine.

## The rules

topic-goal = La corsa
topic-throw = Il tiro
topic-move = La mossa
topic-attack = L'attacco
topic-water = L'acqua
topic-off = La vittoria
rules-goal = Fai correre le tue { $pieces } pedine fino alla casella 30, poi portale fuori dalla tavola. Vince chi le porta fuori tutte per primo.
rules-track = Il percorso si snoda su tre file di dieci caselle.
rules-block-example = Qui { $them } ha un blocco sulle caselle 17, 18 e 19.
rules-attack-example = Qui { $them } ha una coppia sulle caselle 18 e 19 e una pedina isolata sulla 23.
rules-points = Chi vince ottiene 1 punto per ogni pedina avversaria nella fila in basso e 3 per ognuna nelle altre due file.
rules-choose = Le antiche regole del Senet sono andate perdute. Ecco alcune varianti moderne, con la durata di una partita:

rules-classic = Classica
rules-classic-throw = Tira quattro bastoncini e conta quelli che cadono con il lato chiaro in su. Se non ce n'è nessuno, il tiro vale 6.
    Dopo aver mosso con un 1, un 4 o un 6, tiri ancora.
rules-classic-move = Muovi una pedina di tante caselle quante ne indica il tiro, ma mai su un'altra delle tue. Non puoi superare un blocco: tre o più pedine avversarie su caselle consecutive.
    Se puoi muovere, devi farlo. Se nessuna pedina può avanzare, una deve andare indietro. Se nessuna può muoversi, il tuo turno finisce.
rules-classic-attack = Per attaccare una pedina avversaria isolata, arriva sulla sua casella: le due pedine si scambiano di posto.
    Non puoi attaccare una coppia (due pedine dello stesso colore su caselle consecutive) né una pedina sulle caselle 26, 28 o 29.
rules-classic-water = Una pedina che finisce sulla casella 27 affonda. Torna alla 15 o, se è occupata, alla casella vuota più vicina all'inizio del percorso.
rules-classic-off = Muovi una pedina oltre la casella 30 per portarla fuori dalla tavola. Non puoi farlo finché una delle tue pedine è nella fila in alto. Con ciò che resta del tiro devi muovere un'altra pedina.

rules-classic-die = Classica con dado
rules-classic-die-throw = Tira un dado. Se esce il 5, non conta e si ripete il tiro.
    Dopo aver mosso con un 1, un 4 o un 6, tiri ancora.
rules-classic-die-move = { rules-classic-move }
rules-classic-die-attack = { rules-classic-attack }
rules-classic-die-water = { rules-classic-water }
rules-classic-die-off = { rules-classic-off }

rules-quick = Rapida
rules-quick-throw = { rules-classic-throw }
rules-quick-move = { rules-classic-move }
rules-quick-attack = { rules-classic-attack }
rules-quick-water = { rules-classic-water }
rules-quick-off = { rules-classic-off }

rules-valentino = Valentino
rules-valentino-throw = Tira tre bastoncini corti e due lunghi. Ogni bastoncino chiaro vale 1. Se nessuno è chiaro, perdi il turno.
    Muovi una sola pedina con il totale, oppure una con i bastoncini corti e un'altra con quelli lunghi. Se puoi, usa tutto il tiro. Se non puoi, usane una parte: la maggiore, se hai la scelta.
rules-valentino-move = Le pedine aspettano alla base, nella fila in alto. Entrano sulla casella 11 se tiri un 1, sulla 12 se tiri un 2, e così via. Vanno solo avanti, mai su un'altra tua pedina, e se puoi muovere devi farlo.
    Ognuna deve arrivare esattamente sulla 15 prima di proseguire. Arrivare sulla 15 o sulla 26 dà un altro tiro.
rules-valentino-attack = Se arrivi sulla casella di una pedina avversaria isolata, la catturi e la rimandi alla base.
    Non puoi catturare una pedina che fa parte di una coppia (due dello stesso colore su caselle consecutive) o che si trova sulle caselle 15, 26, 28, 29 o 30.
rules-valentino-water = Una pedina che finisce sulla casella 27 affonda e torna alla base.
rules-valentino-off = Per portare una pedina fuori dalla tavola, muovila esattamente di 5 dalla casella 26, di 3 dalla 28, di 2 dalla 29 o di 1 dalla 30. Quel numero può venire anche dai soli bastoncini corti o dai soli lunghi.

rules-valentino-equal = Valentino semplice
rules-valentino-equal-throw = Tira cinque bastoncini uguali e muovi una sola pedina, di una casella per ogni bastoncino chiaro. Se nessuno è chiaro, perdi il turno.
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = Per portare una pedina fuori dalla tavola serve il tiro esatto: 5 dalla casella 26, 3 dalla 28, 2 dalla 29 o 1 dalla 30.

rules-kendall = Kendall
rules-kendall-throw = Tira quattro bastoncini e conta quelli che cadono con il lato chiaro in su. Se non ce n'è nessuno, il tiro vale 5.
    Dopo aver mosso con un 1, un 4 o un 5, tiri ancora.
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = Per attaccare una pedina avversaria isolata, arriva sulla sua casella: le due pedine si scambiano di posto.
    Non puoi attaccare una coppia (due pedine dello stesso colore su caselle consecutive). Nessuna casella è sicura.
rules-kendall-water = Ogni pedina deve arrivare esattamente sulla casella 26 prima di proseguire.
    Una pedina che finisce sulla 27 affonda. Torna alla 15 o, se è occupata, alla casella vuota più vicina tra quelle che precedono la 15.
rules-kendall-off = Per portare una pedina fuori dalla tavola serve il tiro esatto: 5 dalla casella 26, 3 dalla 28, 2 dalla 29 o 1 dalla 30. Una pedina sulle caselle 28, 29 o 30 non ha altre mosse.

## Hints

hint-best = Gioca { $play }.
hint-chances = La tua probabilità di vittoria dopo ogni mossa:
hint-confirm = Vuoi che ti mostri la mossa migliore? Dopo un consiglio, questa partita non dà stelle, e vincerla non ti fa passare al livello successivo.
reason-wins = Questa mossa vince la partita.
reason-drowns = Affondare sembra un danno, ma la pedina è più utile più indietro.
reason-bears-off = Questa mossa porta fuori una pedina.
reason-captures = Questa mossa rimanda alla base una pedina avversaria.
reason-swaps-ahead = Questa mossa attacca una pedina avversaria e la manda indietro.
reason-extra-throw = Questa mossa dà un altro tiro.
reason-makes-block = Questa mossa forma un blocco, che l'avversario non può superare.
reason-makes-pair = Questa mossa forma una coppia, che non si può attaccare.
reason-reaches-safety = Così la pedina raggiunge una casella sicura.
reason-avoids-water = Questa mossa evita l'acqua.
reason-leaves-waters-reach = Così si muove una pedina che rischiava di dover finire in acqua.
reason-keeps-block = Così il tuo blocco resta unito.
reason-keeps-pair = Così la tua coppia resta unita.
reason-leaves-first-row = Così una pedina lascia la fila in alto.
reason-escapes = Così restano meno pedine esposte agli attacchi.
reason-keeps-safety = Così una pedina resta sulla sua casella sicura.
reason-keeps-from-water = Questa mossa evita una casella da cui una pedina rischia di dover finire in acqua.
reason-brings-up-last = Così si muove la pedina più arretrata.
reason-leads = Così la tua pedina di testa si avvicina al traguardo.
reason-judgement = Non c'è un motivo decisivo, ma così le tue pedine restano nella posizione migliore.

## Puzzles and the lobby

puzzle-heading = Rompicapo { $number } di { $count } · { $date }
puzzle-task = Giochi come { $side }. Trova la mossa migliore: hai un solo tentativo.
puzzle-solved = Esatto: { $play } è la mossa migliore.
puzzle-missed = Peccato: la mossa migliore era { $play }.
puzzle-practice = Allenamento · rompicapo del giorno { $date }
puzzle-practice-task = Giochi come { $side }. Trova la mossa migliore, con tutti i tentativi che vuoi.
puzzle-try-again = { $play } non è la mossa migliore. Riprova.
puzzle-yours = la tua
puzzle-score = Risolti: { $solved } su { $count }
puzzle-streak = Serie nei rompicapi: { $days ->
    [one] { $days } giorno
   *[other] { $days } giorni
  } · record: { $best }
puzzle-next = I prossimi rompicapi arrivano { $when }.
puzzle-mend-streak = Risolvi un rompicapo di ieri per non interrompere la tua serie.
puzzle-shared = { $name } · Rompicapi di Senet, { $date }
reminder = I rompicapi di Senet di oggi ti aspettano.
reminder-streak = La tua serie è di { $days ->
    [one] { $days } giorno
   *[other] { $days } giorni
  }.
reminder-last = Questo è il mio ultimo promemoria, a meno che tu non provi un rompicapo.
reminders-begin = È qui che ti ricorderò i rompicapi di Senet.
reminders-on = Da domani ti manderò un messaggio diretto più o meno a quest'ora, se non avrai provato i rompicapi del giorno. Se ignori { $limit } promemoria di fila, smetto.
reminders-off = Non ti ricorderò i rompicapi.
lobby-challenges = In attesa di un avversario
lobby-tournaments = Tornei a cui iscriversi
lobby-entrants = { $count ->
    [one] { $count } giocatore
   *[other] { $count } giocatori
  }
lobby-games = Partite da guardare
lobby-empty = In questo canale ora non gioca nessuno. Comincia tu!
lobby-last-played = Qui l'ultima partita è finita { $when }.
lobby-callable = { $count ->
    [0] Se lanci una sfida aperta, ora non ho nessuno da chiamare, ma la tua sfida resterà qui in attesa.
    [one] Se lanci una sfida aperta, chiamerò una persona.
   *[other] Se lanci una sfida aperta, chiamerò { $count } persone.
  }
daily-heading = Rompicapi di Senet · { $date }
daily-task = Ecco tre posizioni, con un solo tentativo per ciascuna. Riesci a trovare le mosse migliori?
daily-solvers = Ecco chi ne ha risolto almeno uno ieri:
daily-solver = { $name }, con una serie di { $days ->
    [one] { $days } giorno
   *[other] { $days } giorni
  }
daily-beginners = { $names }, al primo giorno di una serie
daily-others = e { $count ->
    [one] un'altra persona
   *[other] altre { $count } persone
  }
daily-stopped = Qui nessuno prova i rompicapi del giorno da una settimana, quindi ho smesso di pubblicarli. Un admin può riattivarli con { $command }.
daily-on = Pubblicherò i rompicapi in questo canale ogni giorno, a partire da { $time }. Per farmi smettere, usa questo comando con { $undo }.
daily-off = Non pubblicherò i rompicapi del giorno in questo server.

## Reviews

review-whose = Di chi devo analizzare le mosse nella partita { $game }?
review-heading = Analisi della partita { $game } · { $name }
review-no-choices = La scelta della mossa non ha mai fatto differenza.
review-hinted = Dopo un consiglio le mosse non vengono contate.
review-finest = La mossa più bella di { $name } è stata { $play }, con un tiro di { $throw }.
review-luck = I tiri hanno favorito { $name }.
review-luck-even = I tiri non hanno favorito nessuno.
review-luck-rounds = I tiri hanno favorito { $name } { $count ->
    [one] nel
   *[other] nei
  } round { $rounds }.
review-luck-rounds-even = I tiri non hanno favorito nessuno { $count ->
    [one] nel
   *[other] nei
  } round { $rounds }.
review-key = Il grafico mostra la probabilità di vittoria di { $name }, tiro dopo tiro. I numeri indicano gli errori più gravi.
review-chart = Grafico della probabilità di vittoria di { $name } nella partita { $game }, tiro dopo tiro. Inizio: { $first }%, minimo: { $lowest }%, massimo: { $highest }%, fine: { $last }%.
review-flawless = Non ci sono stati errori gravi.
mistake-heading = Errore { $number } di { $count }
mistake-own = Tu ({ $side }) hai tirato { $throw } e hai giocato { $play }.
mistake-theirs = { $name } ({ $side }) ha tirato { $throw } e ha giocato { $play }.
mistake-task = Trova una mossa migliore.
mistake-solved = Esatto: { $play } è meglio.
mistake-improved = { $play } è meglio, ma non è la mossa migliore.
mistake-missed = No, { $play } non è meglio.
mistake-best = La mossa migliore è { $play }.
mistake-cost = In partita, { $play } ha ridotto la probabilità di vittoria (-{ $cost }).

## Replays and lists

replay-heading = Partita { $game } · { $page } di { $pages }
replay-chance = Probabilità di vittoria di { $name }: { $chance }%
replay-mistake = Questo errore ha ridotto la probabilità di vittoria (-{ $cost }). La mossa migliore era { $play }.
replay-chances = Probabilità di vittoria di { $name } dopo ogni mossa:
replay-played = giocata
replay-goes-on = La partita continua.
replay-record = La trascrizione della partita { $game }.
replay-no-log = Non ci sono mosse salvate per la partita { $game }.
games-heading = Partite di { $name }
games-none = Qui non ci sono ancora partite.
games-key = Per vedere una partita, indica il suo numero in { $replay } o { $review }.
games-against = contro { $other }
games-between = { $challenger } e { $opponent }
progress-challenge = sfida
progress-under-way = in corso
progress-to-play = è ora di giocare
progress-waiting = turno avversario
progress-void = invalidata
progress-won = vittoria
progress-won-by-resignation = vittoria per abbandono
progress-won-on-time = vittoria per tempo scaduto
progress-lost = sconfitta
progress-resigned = sconfitta per abbandono
progress-lost-on-time = sconfitta per tempo scaduto

## Leaderboards and statistics

leaderboard-rating = Classifica per rating
leaderboard-skill = Classifica per abilità
leaderboard-wins = Classifica per vittorie
leaderboard-points = Classifica per punti
leaderboard-puzzles = Classifica per serie nei rompicapi
leaderboard-puzzles-empty = Qui nessuno ha ancora risolto un rompicapo. Comincia tu!
leaderboard-key-puzzles = giorni di fila, poi la serie più lunga
leaderboard-skill-empty = Qui non c'è ancora nessuno. Finisci una partita di questa variante, contro una persona o il computer, per aprire la classifica.
leaderboard-key-skill = percentuale di mosse migliori trovate, poi numero di scelte importanti
leaderboard-skill-placing = Ancora senza posizione (meno di { $choices } scelte)
leaderboard-own-skill-placing = { $name }, per avere una posizione servono { $choices } scelte, e le tue ultime partite ne hanno { $made }.
latest-games = ultime { $games } partite di ogni giocatore
season = stagione { $season }
leaderboard-empty = Qui non c'è ancora nessuno. Finisci una partita classificata per aprire la classifica.
leaderboard-key-rated = rating, vinte-perse, punti
leaderboard-key = vinte-perse, punti
leaderboard-placing = Ancora senza posizione (meno di { $games } partite classificate)
leaderboard-row = { $name }: vinte { $wins }, perse { $losses }, { $points ->
    [one] { $points } punto
   *[other] { $points } punti
  }
leaderboard-own = { $name }, sei in posizione { $rank } su { $players }.
leaderboard-own-placing = { $name }, avrai una posizione dopo { $games ->
    [one] un'altra partita classificata
   *[other] altre { $games } partite classificate
  }.
leaderboard-absent = Non sei in questa classifica.
stats-heading = Statistiche di { $name }
stats-none = Qui non ci sono ancora partite finite.
stats-rating = Rating { $rating }
stats-rank = n. { $rank } in questa stagione
stats-placing = ancora senza posizione
stats-record = { $kind }: vinte { $wins }, perse { $losses }
stats-unrated = { $rules }, non classificate
stats-computer = Contro { $level }
stats-hinted = Contro { $level }, con consigli
stats-rungs = { $rules }: { $rungs }
stats-skill = Mosse migliori trovate { $games ->
    [one] nell'ultima partita
   *[other] nelle ultime { $games } partite
  }: { $share }% delle scelte.
stats-improving = È più che nelle partite precedenti ({ $before }%).
stats-worsening = È meno che nelle partite precedenti ({ $before }%).
stats-steady = È come nelle partite precedenti.
stats-winning = Serie: { $count ->
    [one] { $count } vinta
   *[other] { $count } vinte
  } · record: { $best }
stats-losing = Serie: { $count ->
    [one] { $count } persa
   *[other] { $count } perse
  } · record: { $best ->
    [one] { $best } vinta
   *[other] { $best } vinte
  }
stats-against-you = Contro di te: vinte { $wins }, perse { $losses }
stats-titles = Tornei: vinti { $titles }, sul podio { $podiums }
throws-heading = Tiri nella variante { $rules }
throws-row = { $count }: uscito { $times ->
    [one] una volta
   *[other] { $times } volte
  } (normale: { $low }-{ $high })
throws-key = Con tiri non truccati, circa 1 valore su 20 cade fuori dal suo intervallo normale.

## Tournaments

tournament-untitled = Torneo di Senet
tournament-swiss = Tutti giocano ogni round, contro qualcuno con un punteggio simile.
tournament-swiss-rounds = Tutti giocano { $rounds ->
    [one] un round
   *[other] { $rounds } round
  }, contro qualcuno con un punteggio simile.
tournament-knockout = Se perdi una partita, sei fuori.
tournament-arena = Vinci più partite che puoi in { $minutes } minuti. Puoi iscriverti o metterti in pausa quando vuoi.
tournament-round-robin = Ognuno affronta tutti gli altri una volta, un round dopo l'altro.
tournament-league = Ognuno affronta tutti gli altri una volta. Le partite iniziano tutte insieme.
tournament-nobody-yet = Non si è ancora iscritto nessuno.
tournament-entrants = { $count ->
    [one] { $count } giocatore
   *[other] { $count } giocatori
  }: { $names }
tournament-starts = Inizia { $time } ({ $when }).
tournament-starts-by-itself = Servono da { $fewest } a { $most } giocatori. { $name } o un admin possono avviarlo prima.
tournament-how-it-starts = Lo avvia { $name } o un admin, con un numero di giocatori da { $fewest } a { $most }. Altrimenti scade { $when }.
tournament-round = Round { $round } di { $rounds }
tournament-next-round = il prossimo inizia { $when }
tournament-bell = L'arena finisce { $when }.
tournament-will-close = Negli ultimi { $minutes } minuti non iniziano nuove partite.
tournament-closing = Siamo negli ultimi { $minutes } minuti, quindi non iniziano nuove partite.
tournament-short-handed = { $count ->
    [0] Non c'è ancora nessuno. Si inizia appena si iscrivono due persone.
   *[other] Qualcuno aspetta un avversario. Iscriviti e gioca subito.
  }
tournament-thread-round = Round { $round }
tournament-games-left = { $count ->
    [one] resta { $count } partita
   *[other] restano { $count } partite
  }
tournament-pairing = { $name } vs { $other }
tournament-game = partita { $game }
tournament-beat = { $winner } batte { $loser }
tournament-forfeited = { $winner } batte { $loser } a tavolino
tournament-no-show = Vince { $winner }: { $loser } assente
tournament-both-absent = { $name } e { $other } non hanno giocato
tournament-key-swiss = punti, poi punti degli avversari
tournament-key-knockout = round vinti
tournament-key-points = punti
tournament-key-cross = Ogni riga mostra le partite di un giocatore contro A, B, C e così via: 1 se vinta, 0 se persa, un puntino se ancora da giocare. Alla fine ci sono i punti.
tournament-note-bye = riposo
tournament-note-left = ritiro
tournament-note-absent = assente
tournament-note-out = fuori
tournament-note-paused = pausa
tournament-row = { $name }: { $points ->
    [one] { $points } punto
   *[other] { $points } punti
  }
tournament-own-place = Sei in posizione { $place } su { $players }, con { $points ->
    [one] { $points } punto
   *[other] { $points } punti
  }.
tournament-own-game = Giochi contro { $other }
tournament-own-bye = In questo round riposi, e ottieni comunque un punto.
tournament-own-waiting = Stai aspettando che finiscano le altre partite del round.
tournament-own-done = Hai giocato tutte le tue partite.
tournament-own-absent = Non avrai altre partite finché non ti iscrivi di nuovo.
tournament-own-free = Avrai una partita appena si libera un avversario.
tournament-own-out = Sei fuori da questo torneo per eliminazione.
tournament-own-left = Hai lasciato il torneo.
tournament-own-removed = L'organizzazione ha tolto il tuo nome da questo torneo.
tournament-finished = Classifica finale
tournament-cancelled = Il torneo è annullato.
tournament-lapsed = Nessuno ha avviato il torneo in tempo, quindi è scaduto.
tournament-too-few = Non si è svolto, perché gli iscritti erano meno di { $fewest }.
tournament-skipped = Non si è svolto, perché ero offline quando doveva iniziare.
tournament-cut-short = L'organizzazione ha concluso il torneo in anticipo.
tournament-out-of-pairs = Si è concluso dopo il round { $round } di { $rounds }. Alcuni giocatori non erano più in gara, e non si potevano abbinare gli altri senza che qualcuno si affrontasse due volte.
tournament-warning = { $title } inizia { $when }.
tournament-call-back = Se hai giocato l'ultima volta, iscriviti per giocare di nuovo.
tournament-moved = { $title } ora inizia { $time }. La tua iscrizione resta valida, a meno che tu non lasci il torneo.
tournament-byes = { $names }: nessun avversario in questo round. Il riposo vale un punto.
tournament-resting = { $name }: in questo round non hai partite.
tournament-removal = { $name }, l'organizzazione ha tolto il tuo nome da { $title }.
tournament-call = { $name } e { $other }, la vostra partita di torneo è pronta.
tournament-first-move = Chi non fa la sua prima mossa entro { $minutes ->
    [one] un minuto
   *[other] { $minutes } minuti
  } perde a tavolino.
tournament-first-move-in-time = Chi non fa la sua prima mossa entro il tempo a disposizione perde a tavolino.
tournament-reserve = Se il tuo tempo per una mossa scade, inizia a scorrere la tua riserva di { $reserve }. Perdi solo quando finisce anche quella.
tournament-say-here = Se non è il tuo turno, scegli «{ $button }». Così, se il tuo avversario non si presenta, vinci tu.
tournament-here = Ho segnato che ci sei. Se il tuo avversario non fa la prima mossa in tempo, vinci tu.
tournament-here-move = È il tuo turno. Fai la tua prima mossa in tempo, o perdi a tavolino.
tournament-champion = { $name } vince il torneo!
tournament-champions = { $count } giocatori sono primi a pari merito!
tournament-no-champion = Il torneo si è concluso senza un vincitore.
tie-break-opponents = A pari punti, è davanti chi ha affrontato avversari che in totale hanno fatto più punti.
tie-break-losses = Se la parità rimane, è davanti chi ha meno sconfitte.
tie-break-games = Una parità è stata risolta in base agli scontri diretti.
tournament-next = Il prossimo inizia { $time }.
tournament-series-stopped = È successo due volte di fila, quindi il torneo non si ripeterà.
tournament-series-ends = Il torneo non si ripeterà.
tournament-created = Le iscrizioni al tuo torneo sono aperte. Iscriviti anche tu se vuoi giocare, e avvialo quando ci sono tutti.
tournament-scheduled = Le iscrizioni sono aperte, e il tuo torneo inizierà da solo { $time }. Iscriviti anche tu se vuoi giocare.
tournament-joined = Iscrizione confermata. Ti menzionerò per ogni tua partita.
tournament-joined-for = Iscrizione confermata. Il torneo inizia { $time }, e ti menzionerò per ogni tua partita.
tournament-joined-again = Iscrizione confermata, a partire dal prossimo round.
tournament-joined-arena = Iscrizione confermata. Avrai una partita appena si libera un avversario.
tournament-pings-anyway = Hai disattivato le menzioni, ma ti menzionerò comunque quando questo torneo avrà bisogno di te.
tournament-paused = Sei in pausa. Se hai una partita in corso, finiscila. Non ne avrai altre finché non ti iscrivi di nuovo.
tournament-started = Il torneo è iniziato, e ora prosegue da solo.
tournament-edited = Il torneo è stato modificato, e tutte le iscrizioni restano valide.
tournament-series-follows = I tornei successivi della serie si spostano insieme a questo.
tournament-confirm-leaving = Vuoi lasciare il torneo? Perderai a tavolino ogni partita che vi stai giocando e non potrai rientrare. I risultati già ottenuti restano validi.
tournament-confirm-striking = Vuoi lasciare il campionato? Perderai a tavolino ogni partita che vi stai giocando e non potrai rientrare. Hai giocato meno della metà delle tue partite, quindi tutti i tuoi risultati saranno tolti dalla sua classifica.
tournament-confirm-cancelling = Vuoi annullare il torneo? Non avrà un vincitore. Le partite in cui entrambi i giocatori hanno mosso continuano, le altre non contano per nessuno.
tournament-confirm-finishing = Vuoi concludere ora il torneo, con il podio della classifica attuale? Le partite non finite non varranno per il torneo. Quelle in cui entrambi i giocatori hanno mosso continuano, le altre non contano per nessuno.
tournament-removed = Ho tolto { $name } da questo torneo. Può ancora partecipare agli altri.
tournament-awarded = { $name } vince la partita { $game }, che conta per il torneo ma non è classificata.
tournaments-heading = Tornei
tournaments-none = Non ce ne sono ancora. Creane uno con { $command }.
stage-open = iscrizioni aperte
stage-playing = in corso
stage-finished = concluso
stage-won = vinto da { $name }
stage-shared = { $count } primi a pari merito
stage-cancelled = annullato
stage-not-held = non svolto

## Settings

settings-heading = Le tue impostazioni
settings-saved = Le tue impostazioni sono salvate
settings-auto-throw-on = Tiro io per te.
settings-auto-throw-off = Tiri tu.
auto-throw-switched-on = D'ora in poi tiro io per te, in tutte le tue partite.
auto-throw-switched-off = D'ora in poi tiri tu, in tutte le tue partite.
settings-style-tiles = La tavola è disegnata con le tessere.
settings-style-unicode = La tavola è disegnata con emoji semplici.
settings-style-text = La tavola è descritta a parole, per i lettori di schermo.
settings-pings-on = Ricevi menzioni per le sfide, il tuo turno e i risultati.
settings-pings-off = Ricevi menzioni solo dai tornei a cui ti iscrivi.
settings-challenges-on = Gli altri possono sfidarti direttamente.
settings-challenges-off = Nessuno può sfidarti direttamente.
settings-call-backs-off = Da un torneo che si ripete ricevi menzioni solo dopo l'iscrizione.
settings-language-chosen = Con te parlo in italiano.
settings-language-automatic = Con te parlo la lingua che usi su Discord, se la conosco.
settings-language-system = Con te parlo la lingua del tuo computer, se la conosco.
settings-calls-on = Ti chiamo a giocare in questo canale.
settings-calls-elsewhere = Ti chiamo a giocare in { $count ->
    [one] un altro canale
   *[other] altri { $count } canali
  }.
settings-reminders-on = Ti ricordo i rompicapi ogni giorno.
settings-reminders-off = Non ti ricordo i rompicapi.
forget-confirm = Così abbandoni le tue partite, ti ritiri da sfide e tornei e cancelli il tuo ID, il nome, le impostazioni, i rating e le statistiche in tutti i server. I tuoi avversari conservano i loro risultati, e i messaggi già pubblicati restano. Se un admin ha deciso la tua esclusione o ha nascosto il tuo nome, o se devi aspettare per sfidare di nuovo qualcuno, questo dato resta per qualche tempo, senza il tuo nome. La cancellazione è irreversibile.
forgotten = Fatto: non so più chi sei. Puoi ricominciare da capo quando vuoi.
language-choose = In che lingua vuoi che ti parli?
cancelled = Non è cambiato nulla.

## Admins

admin-defaults = Se una sfida non indica altro, qui si gioca la variante { $rules }, con { $time }.
admin-defaults-either = Se una sfida non indica altro, qui si gioca la variante { $usual } o { $quick }, a scelta dell'avversario, con { $time }.
admin-language = La lingua dei messaggi pubblici qui è: { $language }.
admin-language-automatic = I messaggi di una partita sono nella lingua comune ai due giocatori, altrimenti in quella del server.
admin-zone = Gli orari digitati qui si intendono nel fuso orario { $zone }.
admin-no-zone = Questo server non ha ancora un fuso orario.
admin-unset = Per togliere un'impostazione predefinita, scegli «{ $automatic }» come suo valore. Per il fuso orario, indica { $none }.
admin-voided = La partita { $game } è invalidata. Non conta per nessuno.
admin-confirm-void = Vuoi invalidare la partita { $game }, in cui { $winner } ha battuto { $loser }? Saranno revocati la vittoria, i punti e ogni variazione di rating. L'operazione è irreversibile.
admin-void-replayed = Nel torneo, i due rigiocano la partita.
admin-void-forfeited = Uno dei due non è più nel torneo, e lì perde la partita a tavolino.
admin-void-struck = La partita non conta più per il suo torneo.
admin-void-stands = Quel round del torneo è finito, quindi lì il risultato resta valido.
admin-banned = Ho escluso { $name } dalle sfide e dai tornei di questo server. Per revocare l'esclusione, usa { $undo }.
admin-unbanned = { $name } può partecipare alle sfide e ai tornei di questo server.
admin-hidden = Ho nascosto { $name } nelle classifiche di questo server, ma può ancora giocare. Per tornare indietro, usa { $undo }.
admin-shown = { $name } compare nelle classifiche di questo server.
admin-confirm-season = Vuoi avviare la stagione { $season }? Tutti i rating ripartono da capo, e le partite in corso contano per la nuova stagione. Le vecchie classifiche restano in { $command }. L'operazione è irreversibile.
admin-season-started = La stagione { $season } è iniziata.
season-over = La stagione { $ended } è finita, ed è iniziata la stagione { $season }.
season-podium-row = { $name }: rating { $rating }, vinte { $wins }, perse { $losses }
season-no-medals = Nessuno riceve una medaglia, perché servono { $games } partite classificate.

## Refusals

apology = Scusa, qualcosa è andato storto da parte mia. Le tue partite sono al sicuro: riprova tra poco.
trouble-busy = Ora ho troppo da fare, e non è stato giocato nulla. Riprova tra poco.
trouble-not-shown = Discord non ha mostrato la mia risposta. Con { $command } vedi a che punto è la tua partita.
trouble-stopping = Ho dovuto riavviarmi prima di finire. Riprova tra un minuto.
refused-self = Puoi sfidare solo un'altra persona. Indica qualcun altro, oppure prova { $command }.
refused-bot = Gli altri bot non giocano a Senet. Per giocare contro di me, usa { $command }.
refused-rated-computer = Le partite contro di me non sono classificate. Togli { $rated }.
refused-private-thread = Una partita privata non può avere un thread. Togli { $private } o { $thread }.
refused-unseen-here = Nessun altro vede questa conversazione, quindi nessuno potrebbe accettare. Lancia la sfida in un server o nei messaggi diretti con quella persona, oppure usa { $command } per giocare contro di me.
refused-forced-private = Qui solo tu vedi le mie risposte, quindi nessuno potrebbe accettare. Lancia la sfida nei messaggi diretti con quella persona o in un server che mi ha aggiunto. Qui puoi usare { $command }.
refused-unseen-by = { $name } non vede questo canale. Lancia la sfida in un canale che avete in comune o nei vostri messaggi diretti.
refused-closed = { $name } non accetta sfide dirette. Può comunque sfidarti o accettare una sfida aperta.
refused-already-challenged = Hai già sfidato { $name }. Aspetta la risposta, oppure ritira la sfida con { $command }.
refused-paused = La tua ultima sfida a { $name } non è stata accettata. Potrai lanciarne un'altra { $when }.
refused-too-many-challenges = Hai { $limit } sfide in attesa di risposta, che è il massimo. Prima ritirane una: le trovi con { $command }.
refused-too-many-games = { $name } ha { $limit } partite non finite, che è il massimo. Prima ne deve finire una.
refused-already-playing = Voi due state già giocando la partita { $game } in questo canale. La vedi con { $command }.
refused-own-challenge = Questa sfida è tua, quindi deve accettarla qualcun altro. Per ritirarla, rifiutala.
refused-not-your-challenge = Questa sfida è per qualcun altro. Lanciane una tua con { $command }.
refused-nothing-to-decline = Questa sfida è aperta a chiunque, quindi non serve rifiutarla.
refused-not-open = Quella sfida non è più disponibile.
refused-rematch-elsewhere = Quella partita è stata giocata altrove. Chiedi lì la rivincita.
refused-accept-first = La partita inizia quando accetti la sfida.
refused-no-calls-here = Chiamo a giocare solo nei canali e nei thread pubblici di un server.
refused-game-shared = Hai già condiviso questa partita.
refused-cannot-write = Discord non mi permette di scriverti messaggi diretti, quindi non posso mandarti promemoria. Consenti i messaggi diretti da un server che mi ha aggiunto, poi riprova.
refused-no-game-waits = Ora nessuna partita ti aspetta.
refused-opponent-gone = Quella persona ha lasciato Senet. Trovane un'altra con { $command }.
refused-banned = Un admin ha escluso { $name } dalle sfide e dai tornei di questo server.
refused-no-game = Qui non hai partite in corso. Iniziane una con { $challenge } o { $computer }.
refused-game-elsewhere = Non hai partite in corso in questo canale. Per portarne qui una, indica il suo numero in { $command }:
refused-which-game = Quale partita? Indica il suo numero nell'opzione { $option }:
refused-no-such-game = Qui non c'è la partita { $game }. Le partite degli altri si vedono solo nel canale in cui si giocano.
refused-no-finished-game = Non hai ancora partite finite.
refused-unreadable = Scusa, non riesco a leggere la partita { $game } e l'ho messa da parte. Non ti impedisce di iniziarne un'altra.
refused-not-your-game = Questa partita è tra altri due giocatori. Iniziane una tua con { $command }.
refused-other-conversation = La partita { $game } è in un'altra conversazione. Giocala lì. Per abbandonarla da qui, usa { $command }.
refused-changed = La partita è andata avanti, quindi non ho fatto nulla. Con { $command } la vedi com'è ora.
refused-not-accepted = La partita { $game } è una sfida non ancora accettata.
refused-not-finished = La partita { $game } non è ancora finita.
refused-never-played = La partita { $game } era una sfida che non è mai stata accettata.
refused-over = La partita { $game } è finita. Iniziane un'altra con { $command }.
refused-already-void = La partita { $game } è già invalidata.
refused-not-your-turn = Non è il tuo turno: tocca a { $other }.
refused-throw-first = Prima devi tirare, con { $command }.
refused-already-thrown = Hai già tirato.
refused-unreadable-step = Non ho capito la mossa. Indica una casella da 1 a 30, oppure due, come 12-15.
refused-no-such-step = Nessuna mossa valida corrisponde a ciò che hai scritto.
refused-ambiguous = Ciò che hai scritto può indicare più di una mossa.
refused-hint = I consigli sono solo per le partite contro il computer. Quando questa sarà finita, { $command } ne mostrerà le mosse migliori.
refused-too-long = Questa partita è troppo lunga da analizzare: il massimo è { $limit } mosse. Puoi comunque rivederla tutta con { $command }.
refused-still-busy = Sto ancora lavorando alle tue richieste precedenti. Aspetta le risposte, poi riprova.
refused-busy = Ora ho molto da fare. Riprova tra poco.
refused-puzzle-tried = Hai già usato il tuo unico tentativo per quel rompicapo. Prosegui con { $command }.
refused-puzzle-expired = I rompicapi di quel giorno sono scaduti. Trovi quelli di oggi con { $command }.
refused-already-shared = Hai già condiviso il risultato di quel giorno qui, o in troppi canali.
refused-streaks-filtered = La serie nei rompicapi non dipende dalla stagione né dalla variante. Togli { $period }, { $rules } e { $season }.
refused-skill-period = L'abilità si basa sulle ultime partite di ogni giocatore. Togli { $period } e { $season }.
refused-server-only = Funziona solo in un server, non nei messaggi diretti.
refused-rating-per-season = Il rating copre un'intera stagione e tutte le varianti. Per un mese o una sola variante, scegli { $wins } o { $points }.
refused-month-with-season = Una classifica copre un mese oppure una stagione. Togli { $period } o { $season }.
refused-no-such-season = Questo server è alla stagione { $season }, quindi scegline una da 1 a { $season }.
refused-needs-manage-server = Serve il permesso di gestire il server.
refused-season-changed = Nel frattempo la stagione è cambiata, quindi non ho fatto nulla.
refused-daily-cannot-post = Non posso scrivere in questo canale. Usane un altro, oppure permettimi di vedere questo e di inviarvi messaggi.
refused-time-unreadable = Non capisco questo orario. Prova con { $soon }, { $weekday } o { $date }.
refused-time-ambiguous = Questa data si può leggere in due modi. Metti prima l'anno, come in { $date }.
refused-time-two-ways = Può voler dire { $one } o { $other }. Indica l'orario che intendi.
refused-time-range = Indica solo l'orario di inizio, come in { $weekday }.
refused-time-no-such-date = Questa data non esiste.
refused-time-skipped = Quella notte questo orario non esiste, perché gli orologi vanno spostati avanti.
refused-time-abbreviation = Non capisco quale fuso orario indichi questa sigla in quella data. Toglila e usa un'opzione come { $option }.
refused-time-no-hour = Indica anche l'ora, come in { $weekday }.
refused-time-no-zone = Non conosco il tuo fuso orario. Indicalo nell'opzione { $option }, oppure chiedi a un admin di impostarne uno con { $command }.
refused-time-unknown-zone = Non conosco questo fuso orario. Scegli uno di quelli suggeriti, come { $example }.
refused-time-past = Questo orario è già passato.
refused-time-far = A questa data mancano più di { $days } giorni.
refused-tournament-needs-server = I tornei si giocano in un server Discord che mi ha aggiunto.
refused-tournament-cannot-post = Non posso scrivere in questo canale, quindi non potrei annunciare i round. Usane un altro, oppure chiedi a un admin di permettermi di vedere questo e di inviarvi messaggi.
refused-tournament-not-in-thread = Non posso scrivere in questo thread privato, quindi non potrei annunciare i round. Menzionami qui per aggiungermi, poi riprova.
refused-tournament-one-here = Questo canale ha già un torneo. Lo vedi con { $command }; puoi crearne un altro in un canale diverso.
refused-tournament-name = Il nome di un torneo può avere al massimo { $limit } caratteri.
refused-tournament-rounds = Solo in un torneo svizzero si può scegliere il numero di round. Togli { $option }.
refused-tournament-minutes = Solo un'arena dura un numero fisso di minuti. Togli { $option }.
refused-tournament-slow-arena = In un'arena il tempo di gioco dev'essere in minuti, perché le partite finiscano in tempo.
refused-tournament-repeat = Per un torneo che si ripete serve l'orario del primo inizio. Indica anche { $option }.
refused-tournament-waiting = Questo server ha { $limit } tornei in programma, che è il massimo.
refused-tournament-own-waiting = Hai { $limit } tornei in programma, che è il massimo per chi non è admin.
refused-tournament-no-edit = Dimmi cosa cambiare: indica { $starts }, { $name } o entrambi.
refused-tournament-which = Può trattarsi di più tornei. Scegline uno con l'opzione { $option }.
refused-tournament-none = Qui non ho trovato nessun torneo. Creane uno con { $command }.
refused-tournament-no-game-left = Le ultime partite del torneo sono iniziate, quindi non ne resta nessuna per te.
refused-tournament-not-started = Questo torneo non è iniziato, quindi non ha una classifica. Puoi invece annullarlo.
refused-tournament-no-entrant = Quella persona non è in questo torneo.
refused-tournament-not-awaited = Nessun torneo di questo server aspetta il risultato di quella partita.
refused-tournament-not-in-game = Il vincitore dev'essere uno dei due giocatori di quella partita.
refused-tournament-own-game = Così decideresti una tua partita. Chiedi a un admin di farlo.
refused-tournament-full = Questo torneo è al completo: il massimo è { $limit } giocatori.
refused-tournament-entered = Sei già in questo torneo.
refused-tournament-not-entered = Non sei in questo torneo.
refused-tournament-left = Hai lasciato questo torneo e non puoi iscriverti di nuovo.
refused-tournament-out = Non partecipi più a questo torneo e non puoi iscriverti di nuovo.
refused-tournament-not-organiser = Può farlo solo chi ha creato il torneo o un admin.
refused-tournament-too-few = Per un torneo servono almeno { $fewest } giocatori. Aspetta che se ne iscrivano altri.
refused-tournament-started = Questo torneo è già iniziato. Con { $command } vedi a che punto è.
refused-tournament-over = Questo torneo è concluso. Creane un altro con { $command }.
refused-outdated-button = Scusa, quel pulsante non funziona più. Con { $command } trovi tutto ciò che so fare.
refused-unknown-command = Non conosco questo comando. Trovi l'elenco con { $command }.
refused-bad-option = L'opzione { $option } manca o ha un valore non valido.

## Why a move is not allowed

illegal-none-at-home = Non hai pedine alla base.
illegal-no-piece = Sulla casella { $square } non c'è una tua pedina da muovere.
illegal-split-count = Una pedina deve muoversi esattamente di { $short }, di { $long } o del totale, { $total }.
illegal-count = Devi muovere esattamente di { $count }.
illegal-forward-first = Una pedina va indietro solo se nessuna delle tue può avanzare.
illegal-never-backward = In questa variante le pedine non vanno mai indietro.
illegal-already-moved = Quella pedina si è già mossa con questo tiro.
illegal-whole-throw = Devi usare tutto il tiro, e dopo quella mossa non potresti.
illegal-larger-count = Si può giocare solo una parte del tiro, quindi dev'essere la maggiore.

## What is in a piece's way

bar-must-stop = Una pedina deve arrivare esattamente sulla casella { $square }.
bar-exact-count = Per portare fuori una pedina dalla casella { $square } serve un { $count } esatto.
bar-first-row = Chi ha una pedina nella fila in alto non può portarne fuori nessuna.
bar-below-start = Nessuna pedina può arretrare oltre la casella 1.
bar-own-piece = Sulla casella { $square } c'è una pedina dello stesso colore.
bar-safe-square = La pedina sulla { $square } è su una casella sicura.
bar-pair = La coppia su { $first }-{ $last } non si può attaccare.
bar-block = Il blocco su { $first }-{ $last } sbarra la strada.

## Commands and options

about-senet = Gioca a Senet, la corsa dell'antico Egitto
about-senet-admin = Gestisci Senet nel server
menu-challenge = Sfida a Senet
about-help = Prima volta? Comincia da qui
about-learn = Impara il Senet in tre minuti, giocando
about-puzzle = Risolvi i 3 rompicapi di oggi
about-lobby = Trova partite da fare o guardare
about-challenge = Sfida un amico o chiunque altro
about-computer = Gioca contro il computer
about-throw = Tira i bastoncini o il dado
about-move = Muovi una pedina
about-board = Mostra di nuovo la tua tavola nel canale
about-resign = Abbandona, o ritira una sfida
about-hint = Chiedi un consiglio quando sfidi il computer
about-review = Trova mosse migliori in una partita finita e vedi chi ha avuto fortuna
about-replay = Rivedi una partita mossa per mossa
about-leaderboard = Vedi i giocatori migliori del server
about-stats = Vedi rating e risultati di un giocatore
about-games = Elenca le partite di qualcuno
about-settings = Vedi o cambia le impostazioni
about-forget-me = Cancella tutti i dati salvati su di te
about-rules = Leggi le regole
about-defaults = Vedi o imposta variante, tempo, lingua e fuso orario predefiniti del server
about-daily = Pubblica ogni giorno i rompicapi in questo canale
about-void = Invalida una partita, anche finita: non conterà per nessuno
about-hide = Nascondi un giocatore nelle classifiche, o mostralo di nuovo
about-season = Avvia una nuova stagione di rating
about-ban = Escludi un giocatore da sfide e tornei del server, o revoca l'esclusione
about-tournament = Organizza tornei
about-tournament-create = Crea un torneo e apri le iscrizioni
about-tournament-edit = Sposta o rinomina un torneo non ancora iniziato
about-tournament-start = Avvia subito il torneo
about-tournament-standings = Vedi la classifica e la tua partita
about-tournament-leave = Lascia il torneo
about-tournament-cancel = Annulla il torneo, senza un vincitore
about-tournament-list = Elenca i tornei di questo server
about-tournament-finish = Concludi ora il torneo, con un podio
about-tournament-remove = Togli un giocatore dal torneo, senza escluderlo dagli altri
about-tournament-award = Decidi chi vince una partita
option-opponent = Scegli l'avversario. Se non lo fai, chiunque può accettare
option-rules = Scegli la variante
option-points = Gioca un incontro di più round, fino a questo numero di punti
option-clock = Scegli quanto tempo hanno i giocatori
option-rated = Scegli False per una partita che non cambia i rating
option-thread = Gioca in un nuovo thread
option-private = Gioca una partita visibile solo a te
option-level = Scegli la forza del computer. Se non lo fai, affronti il tuo prossimo livello
option-game = Scegli la partita, se ne hai più di una
option-game-required = Scegli la partita
option-game-latest = Scegli la partita. Se non lo fai, vale la tua ultima
option-piece = Indica la casella della pedina, come 12, o la mossa, come 12-15
option-by = Scegli l'ordine in classifica
option-period = Conta questa stagione o solo questo mese
option-rules-counted = Conta solo le partite di questa variante
option-season = Indica il numero di una stagione passata
option-whose = Scegli un giocatore. Se non lo fai, sei tu
option-player = Scegli il giocatore
option-auto-throw = Fai tirare me al posto tuo
option-style = Scegli l'aspetto della tavola nel tuo turno
option-pings = Ricevi menzioni per le sfide, il tuo turno e i risultati
option-challenges = Consenti agli altri le sfide dirette
option-language = Scegli la lingua dei messaggi che vedi solo tu
option-server-language = Scegli la lingua dei messaggi che vedono tutti
option-hidden = Scegli False per mostrare di nuovo il nome
option-banned = Con False revochi l'esclusione
option-format = Scegli la formula del torneo. Quella predefinita è Svizzero
option-tournament-rules = Scegli la variante. Quella predefinita è quella del server, altrimenti Rapida
option-tournament-clock = Scegli il tempo di ogni partita. Se non lo fai, 5 minuti a testa
option-rounds = Imposta il numero di round di un torneo svizzero
option-name = Dai un nome al torneo
option-starts = Indica in inglese quando inizia, come Friday 19:30 o in 2 hours
option-zone = Indica il fuso orario, come Europe/Rome
option-repeat = Ripetilo ogni giorno o ogni settimana
option-minutes = Imposta i minuti di un'arena. Se non lo fai, sono 40
option-tournament = Scegli il torneo
option-winner = Scegli il vincitore
option-at = Indica l'ora, come 09:00. Se non lo fai, vale quella attuale
option-off = Scegli True per non pubblicarli più
choice-swiss = Svizzero
choice-knockout = Eliminazione diretta
choice-arena = Arena
choice-round-robin = Girone all'italiana
choice-daily = ogni giorno
choice-weekly = ogni settimana
choice-rating = rating
choice-skill = abilità
choice-wins = vittorie
choice-points = punti
choice-puzzles = serie nei rompicapi
choice-season = questa stagione
choice-automatic = automatica
choice-month = questo mese

## The terminal

terminal-welcome = Senet: fai correre le tue pedine da 1 a 30 e portale fuori dalla tavola.
    Digita { $learn } per le lezioni, { $help } per saperne di più o { $quit } per uscire. Puoi digitare anche ogni parola tra [parentesi quadre].
terminal-resuming = Riprendo la partita { $game }. Digita { $resign } per abbandonarla.
terminal-goodbye = È tutto salvato in { $file }. Lo stesso comando riprende una partita non finita.
terminal-saved = Salvato come { $file }
terminal-not-saved = Impossibile salvare { $file }: { $error }
terminal-throw = Invio per tirare
terminal-move = La tua mossa (una lettera, o caselle come 12-15)
terminal-continue = Invio per continuare
terminal-next = Cosa vuoi fare
