### Brazilian Portuguese, model-translated from the English catalogue.
###
### The reader is "você". Plurals select on [1], because CLDR's "one" includes 0 ("0 ponto").
###
### throw: lançar, lançamento (to throw a 3: tirar 3)
### sticks: varetas
### pale side: face clara
### piece: peça
### square: casa
### row: fileira
### move: jogada, mover (to move so many squares: andar)
### attack: ataque, atacar
### pair: par
### block: barreira
### swap: trocar, troca
### capture: capturar, captura
### drown: afogar-se
### bear off: retirar (off: fora)
### home: base
### safe square: casa segura
### game: partida
### round: rodada
### match: disputa
### review: análise
### rating: rating (rated: ranqueada; unrated: amistosa; leaderboard: ranking)
### void: anulada, anular
### puzzle: problema
### streak: sequência
### tournament: torneio
### join: inscrever-se
### leave: sair
### standings: classificação
### bye: folga
### Swiss, knockout, round robin: suíço, mata-mata, todos contra todos
### forfeit: perder por W.O.
### ping: menção, mencionar
### skill: habilidade
### best move: melhor jogada (finest move: jogada mais brilhante)
### choice: escolha
### star: estrela
### hint: dica
### call (for a game, or back to a tournament): chamar, chamada
### reminder: lembrete, lembrar
### reserve: reserva
### league: liga

## Shared words

language-name = Português (Brasil)
side-dark = Escuras
side-light = Claras
former-player = (perfil apagado)
anyone = qualquer pessoa
no-name = (sem nome)
level-novice = Aprendiz
level-scribe = Escriba
level-pharaoh = Faraó
clock-5m-3s = 5 minutos para cada, mais 3 segundos por jogada
clock-15m-5s = 15 minutos para cada, mais 5 segundos por jogada
clock-2m = 2 minutos por jogada
clock-10m = 10 minutos por jogada
clock-1h = 1 hora por jogada
clock-1d = 1 dia por jogada
clock-3d = 3 dias por jogada
duration-days = { $count ->
    [1] { $count } dia
   *[other] { $count } dias
  }
duration-hours = { $count ->
    [1] { $count } hora
   *[other] { $count } horas
  }
duration-minutes = { $count ->
    [1] { $count } minuto
   *[other] { $count } minutos
  }
style-tiles = casas ilustradas
style-unicode = emojis simples
style-text = texto, para leitores de tela
house-15 = Renascimento
house-26 = Felicidade
house-27 = a água
house-28 = Três Verdades
house-29 = Rá-Atum
house-30 = Hórus
place-home = base
place-off = fora
typed-home = base, início, inicio
typed-off = fora, sair, sai, saída, saida, retirar, retira, tirar
typed-to = para, para a, para o, pra, pro, p/, até, ate, até a, ate a, até o, ate o, a, à, ao, na, no
typed-filler = de, da, do, desde, casa, a casa, peça, peca, a peça, a peca, peão, peao, o peão, o peao, mover, mova
step-in-words = { $from } para { $to }
step-from-home-in-words = da base para { $to }
step-off-in-words = { $from } para fora
steps-in-order = { $first }, depois { $second }
no-move = sem jogada
month = { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
  } de { $year }
date = { $day } { $month ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] maio
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
  } { $year }
time-as-read = { $weekday ->
    [1] segunda-feira
    [2] terça-feira
    [3] quarta-feira
    [4] quinta-feira
    [5] sexta-feira
    [6] sábado
   *[7] domingo
  }, { $date }, { $time } ({ $zone })
percent = { $whole },{ $tenth }%
page-of = Página { $page } de { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } min)
rated = ranqueada
unrated = amistosa
rated-within-limit = ranqueada, até { $limit } por dia com o mesmo oponente
unrated-no-server = amistosa: só há rating em servidores que me adicionaram
unrated-daily-limit = amistosa: vocês já jogaram suas { $limit } ranqueadas de hoje

## Buttons

button-accept = Aceitar
button-decline = Recusar
button-throw = Lançar
button-auto-on = Auto sim
button-auto-off = Auto não
button-more = Mais
button-hint = Dica
button-show-hint = Ver a dica
button-bring-down = Reenviar tabuleiro
button-how-to-play = Como jogar
button-resign = Desistir
button-keep-playing = Continuar jogando
button-go-back = Não mudar nada
button-rematch = Revanche
button-review = Análise
button-replay = Replay
button-mistakes = Achar jogadas melhores
button-finest = Ver a mais brilhante
button-show-answer = Ver a resposta
button-previous-mistake = Erro anterior
button-next-mistake = Próximo erro
button-see-in-replay = Ver no replay
button-compare-moves = Comparar
button-download = Baixar
button-previous = Anterior
button-next = Próximo
button-first = Início
button-last = Fim
button-back-by = Voltar { $count }
button-forward-by = Avançar { $count }
button-learn = Aprender jogando
button-learn-rules = Aprender { $rules }
button-begin-lessons = Primeira lição
button-play-computer = Enfrentar o computador
button-play-friend = Desafiar amigo
button-play-me = Jogue comigo
button-call-me = Me chame para jogar
button-stop-calls = Parar de me chamar
button-stop-all-calls = Não chamar nunca
button-remind-me = Me lembre
button-stop-reminders = Parar lembretes
button-next-game = Próxima partida
button-lessons = Aprender
button-play-level = Enfrentar { $level }
button-play-rules = Jogar { $rules }
button-show-game = Ver partida { $game }
button-my-games = Minhas partidas
button-throw-for-me = Lançar por mim
button-challenge-anyone = Desafio aberto
button-rules = Regras
button-other-rules = Outras regras
button-commands = Comandos
button-share = Compartilhar
button-try-puzzles = Problemas de hoje
button-yesterdays-puzzles = Problemas de ontem
button-practice = Treinar com os antigos
button-play = Jogar
button-throws = Lançamentos
button-forget-me = Apagar meus dados
button-start-season = Iniciar temporada { $season }
button-join = Inscrever-se
button-pause = Pausar
button-here = Estou aqui
button-leave = Sair
button-start = Iniciar
button-standings = Classificação
button-results = Partidas
button-by-rating = Rating
button-by-skill = Habilidade
button-by-wins = Vitórias
button-by-puzzles = Problemas
button-cancel-tournament = Cancelar o torneio
button-finish-tournament = Encerrar agora
button-tournaments = Todos os torneios
button-void = Anular
button-auto-throw-on = Lançar automaticamente
button-auto-throw-off = Lançar manualmente
button-pings-on = Ativar menções
button-pings-off = Desativar menções
button-challenges-on = Permitir desafios
button-challenges-off = Recusar desafios
button-call-backs-on = Chamar se repetir
button-call-backs-off = Não chamar se repetir
button-language = Idioma
button-style-tiles = Usar ilustrações
button-style-unicode = Usar emojis
button-style-text = Usar texto
button-step-drowns = { $step } afoga
button-step-then-drowns = { $step } · outra afoga

## A challenge

challenge-to-someone = { $opponent }, { $challenger } desafia você no Senet.
challenge-to-anyone = { $challenger } quer jogar Senet. Qualquer pessoa pode aceitar.
challenge-goal = Percorra as 30 casas e retire suas peças do tabuleiro.
challenge-either = Para aceitar, escolha as regras.
challenge-match = Vence a disputa quem chegar primeiro a { $points } pontos. Quem vence uma rodada marca 1 ou 3 pontos por peça que restar ao oponente. O tempo indicado é o de uma rodada.
challenge-thread = em um tópico
challenge-lapses = expira { $when }
challenge-no-thread = Não consigo abrir um tópico aqui, então a partida fica neste canal.
challenge-declined = { $opponent } recusou o desafio de { $challenger }.
challenge-withdrawn = { $challenger } cancelou o desafio.
challenge-lapsed = O desafio de { $challenger } expirou sem resposta.
challenge-accepted = { $challenger }, { $opponent } aceitou seu desafio: a partida { $game } começou.
challenge-waits = { $challenger } está esperando para jogar com você: { $link }
friend-choose = Com quem você quer jogar? Vou postar seu desafio neste canal.
friend-placeholder = Escolha um amigo
call = Chamando quem pediu para saber das partidas daqui: { $names }.
calls-made = { $count ->
    [0] Seu desafio está aberto. No momento, não há ninguém que eu possa chamar.
    [1] Seu desafio está aberto, e chamei uma pessoa.
   *[other] Seu desafio está aberto, e chamei { $count } pessoas.
  }
calls-meanwhile = Enquanto espera, você pode enfrentar o computador.
calls-on = Vou mencionar você quando alguém quiser jogar neste canal, no máximo uma vez a cada { $hours } horas. Chamo até { $players } pessoas por vez, em rodízio. Se você ignorar { $limit } chamadas seguidas, eu paro.
calls-barred = Você desativou as menções ou os desafios, então só posso chamar você depois que permitir os dois em { $command }.
calls-off = Não vou chamar você para jogar neste canal.
calls-off-everywhere = Não vou chamar você para jogar em nenhum canal.
thread-name = Senet, partida { $game }
thread-playing = { $challenger } e { $opponent } estão jogando a partida { $game } em { $thread }.
thread-won = { $winner } venceu { $loser } em { $thread }.
thread-void = A partida entre { $challenger } e { $opponent } em { $thread } foi anulada.

## The board

board-to-throw = Vez de { $name } lançar
board-to-throw-again = { $name } lança de novo
board-to-move = Vez de { $name } mover
board-text-to-throw = { $name }, você joga com as { $side }. Sua vez de lançar.
board-text-to-move = { $name }, você joga com as { $side }. Sua vez de mover.
board-off = { $name } 🏁{ $off }
throw-sticks-in-words = As varetas deram { $count }
throw-die-in-words = O dado deu { $count }
throw-split-in-words = As varetas curtas deram { $short }, e as longas, { $long }
throw-left = { $count ->
    [1] resta { $count }
   *[other] restam { $count }
  }
throw-again = e lança de novo
throw-backward = não dá para avançar
throw-whole = sem desperdiçar nada
throw-made = { $name }: { $sticks }
board-by-hand = Reta final: lance manualmente.
board-choices = Você pode jogar { $steps }.
board-match = Rodada { $round }, até { $points }: { $name } { $score }, { $other } { $against }
board-game = partida { $game }
board-deadline = prazo: { $when }
board-reserve = sua reserva de { $reserve } começa { $when }
board-on-reserve = sua reserva está correndo e acaba { $when }
board-no-reserve = prazo: { $when }, já sem reserva
board-clock-ends = fim { $when }
board-no-reminders = sem lembretes: não posso postar aqui
board-last-warning = Último aviso: o tempo acaba { $when }.
board-elsewhere = Esta partida é jogada em outro lugar: { $link }
board-comes-here = Esta partida está em { $link }. Se você jogar aqui, ela vem para este canal.
position-side = { $owner }: { $squares }; { $off } fora do tabuleiro.
position-owner = { $side }, { $name }
position-no-pieces = nenhuma peça
position-at-home = { $count } na base
position-house = { $square } ({ $house })
which-step = Isso pode ser { $steps }. Qual delas?

## What a move would do

outlook-backward = recua
outlook-swap = troca
outlook-capture = captura
outlook-drown = afoga
outlook-again = lança de novo
outlook-safe = casa segura
outlook-then = { $count ->
    [1] resta { $count }
   *[other] restam { $count }
  }
outlook-then-drowns = depois outra se afoga
step-with-notes = { $step } ({ $notes })
told-throw-off = { $name } tirou o primeiro 1, então começa movendo { $step }.

## What happened

told-coin = No cara ou coroa, { $name } começa.
told-begins = { $name } começa.
told-begins-with = { $name } começa. A primeira jogada é sempre { $step }.
told-play = { $name } tirou { $throw }: { $play }
told-moves = { $name }: { $play }
told-moves-and-more = { $name }: { $play } e mais { $count }
told-play-with-waste = { $name } tirou { $throw }: { $play }; não dá para jogar o resto ({ $left })
told-blank = { $name } tirou 0 e perdeu a vez
told-pass = { $name } tirou { $throw }: sem jogada. { $obstacle }
told-stuck = { $name } não tem jogada com nenhum lançamento. { $obstacle }
told-round-won = { $name } retirou a última peça.
told-backward = sem ter como avançar
told-compelled = é preciso usar o lançamento todo
told-swap = troca
told-capture = captura
told-again = lançamento extra
told-drowned = afogou
told-drown = afogou: volta à { $square }
told-drown-home = afogou: volta à base
told-drown-taken = afogou; com a 15 ocupada, volta à { $square }
more-title = Últimas jogadas da partida { $game }

## The end

won = { $winner } vence { $loser }.
won-match = { $winner } vence a disputa contra { $loser }.
won-with-hints = Vença sem dicas para passar ao próximo nível.
skill-found = { $name }: { $found } de { $choices } melhores jogadas
skill-found-before-hint = Antes da primeira dica, { $name } achou { $found } de { $choices } melhores jogadas.
skill-key = Só contam as escolhas que faziam diferença.
skill-loser-better = { $name } perdeu, mas jogou melhor: { $found } de { $choices } melhores jogadas
skill-stars = Estrelas desta partida: { $stars }
stars-in-words = { $count ->
    [1] { $count } estrela
   *[other] { $count } estrelas
  }
stars-key = Cada nível tem três estrelas: uma por vencer, uma por achar { $good }% das melhores jogadas de uma partida e uma por achar { $better }%.
shared-won = { $name } venceu o computador no Senet ({ $rules }, nível { $level }).
shared-won-hinted = { $name } venceu o computador no Senet, com dicas ({ $rules }, nível { $level }).
shared-lost = { $name } enfrentou o computador no Senet e perdeu ({ $rules }, nível { $level }).
auto-throw-offer = Posso lançar por você, e aí é só escolher as jogadas.
won-by-resignation = { $loser } desistiu.
won-on-time = O tempo de { $loser } acabou.
won-round = { $winner } vence a rodada { $round } com { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
  }
won-unplayed = { $winner } vence por W.O., então a partida não é ranqueada.
won-by-no-show = { $loser } não fez a primeira jogada.
won-by-award = A organização decidiu quem vence, então a partida não é ranqueada.
won-by-removal = A organização removeu { $loser } do torneio, então a partida não é ranqueada.
void = A partida entre { $challenger } e { $opponent } foi anulada: não conta para ninguém.
void-by-admin = A administração a anulou.
void-on-time = Um dos lados não fez nenhuma jogada.
void-against-computer = O tempo acabou, e contra o computador isso não é derrota.
void-unreachable = O tempo acabou enquanto ninguém podia jogar aqui.
void-nobody-came = Ninguém apareceu, então ninguém pontua.
void-unplayed = Ela terminou antes da primeira jogada.
sequel-next-game = Se não pausar, você terá outra partida assim que houver um oponente livre.
sequel-join = Quem faltou a esta partida só terá outras quando se inscrever de novo.
sequel-next-game-or-join = { sequel-join } Quem não faltou terá outra assim que houver um oponente livre.
sequel-no-more-games = A arena está acabando, então não começam novas partidas.
sequel-no-point = O torneio acabou, então esta partida não vale ponto nele.
rating-change = { $name }: rating { $rating } ({ $change })
resign-void = Desistir da partida { $game } contra { $other }? Ela ainda não começou, então não vai contar para ninguém.
resign-match = Desistir da partida { $game } contra { $other }? Você perde a disputa inteira.
resign-game = Desistir da partida { $game } contra { $other }? Conta como derrota.
resigned = Você desistiu da partida { $game }.

## Help

help-senet = Senet é um jogo de corrida para dois, do Egito Antigo: lance as varetas e retire suas peças do tabuleiro antes do oponente.
help-new = Nunca jogou? As lições levam três minutos, e uma partida do Rápido, de { $shortest } a { $longest } minutos.
help-privacy = Política de privacidade
help-commands = Comandos

## Lessons

lessons-title = Aprenda Senet
lessons-history = Os egípcios jogavam Senet há 5.000 anos, e Tutancâmon foi sepultado com seus tabuleiros.
lessons-reconstructed = As regras deles se perderam, então estas lições ensinam uma versão moderna: { $rules }.
lessons-length = São { $count } lições, com uma jogada em cada.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } você · { $them } seu oponente
lesson-sides-in-words = Você joga com as { $you }.
lesson-try-again = { $why } Tente de novo.
lessons-done = É só isso! Vamos a uma partida de verdade?
differs-classic = O Clássico tem as mesmas jogadas do Rápido, mas com cinco peças de cada lado, que começam na fileira de cima.
differs-valentino = No Valentino, as peças entram a partir da base, um ataque manda a peça atacada para a base, e um lançamento pode ser dividido entre duas peças.
differs-kendall = O Kendall é como o Clássico, mas toda peça precisa parar na casa 26, nenhuma casa é segura, e retirar uma peça exige o número exato.
lesson-counting-classic = Conte as varetas claras: uma peça anda esse número de casas. Se nenhuma vareta for clara, a peça anda 6.
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = Uma peça anda o número de casas que sair no dado.
lesson-counting-kendall = Conte as varetas claras: uma peça anda esse número de casas. Se nenhuma vareta for clara, a peça anda 5.
lesson-counting-valentino = Conte as varetas claras: uma peça anda esse número de casas. Se nenhuma vareta for clara, você perde a vez.
lesson-counting-valentino-equal = { lesson-counting-valentino }

lesson-track = A trilha
lesson-track-task = As peças percorrem as casas de 1 a 30. Os números nas suas peças só servem para diferenciá-las.
    Faça a curva com a peça da casa 9.
lesson-track-wrong = Essa é outra peça. A da casa 9 fica na fileira de cima, à direita.
lesson-track-right = Boa! A fileira do meio vai da direita para a esquerda, e a última vira de novo.
lesson-again = Lançar de novo
lesson-again-task = Depois de mover com um 1, 4 ou 6, você lança de novo.
    Mova a peça que está mais atrás.
lesson-again-wrong = Essa peça está mais à frente. A que está mais atrás é a da casa 12.
lesson-again-right = Boa! E você lançaria de novo. Com 2 ou 3, sua vez termina.
lesson-swap = Atacar
lesson-swap-task = Você ataca uma peça adversária quando a sua cai na casa dela. As duas trocam de lugar.
    Encontre o ataque.
lesson-swap-wrong = Essa casa está vazia. Procure uma peça adversária duas casas à frente de uma das suas.
lesson-swap-right = Boa! Você avançou, e a peça adversária voltou para a casa 18.
lesson-pair = Pares
lesson-pair-task = Duas peças da mesma cor em casas de números seguidos formam um par. Um par não pode ser atacado.
    Ataque a peça que está sozinha.
lesson-pair-wrong = Essa casa está vazia. A peça sozinha está na 22.
lesson-pair-right = Boa! Mantenha suas peças em pares, e elas também não poderão ser atacadas.
lesson-block = Barreiras
lesson-block-task = Três ou mais peças da mesma cor, sem espaço entre elas, formam uma barreira. O outro lado não passa por ela.
    Monte a sua barreira.
lesson-block-wrong = Isso desfaz seu par nas casas 11 e 12. Leve uma terceira peça para a 13.
lesson-block-right = Boa! Agora a peça adversária da casa 5 não passa pela sua barreira nas casas 11, 12 e 13.
lesson-backward = Recuar
lesson-backward-task = Se nenhuma das suas peças puder avançar, uma tem que recuar.
    Recue formando um par.
lesson-backward-wrong = Isso não forma um par. Mova a peça da casa 16.
lesson-backward-right = Boa! Se nenhuma das suas peças puder avançar nem recuar, sua vez termina.
lesson-water = A água
lesson-water-task = A casa 27 é a água. A peça que cai nela se afoga e volta para a 15.
    Faça uma jogada que evite a água.
lesson-water-wrong = Essa peça se afogaria e voltaria para a casa 15.
lesson-water-right = Boa! Mas se cair na água for sua única jogada, você tem que fazê-la. As casas 26, 28 e 29 são seguras: nelas, uma peça não pode ser atacada.
lesson-off = Retirar peças
lesson-off-task = Para retirar uma peça do tabuleiro, leve-a além da casa 30. Vence quem retirar todas as suas primeiro.
    Retire uma peça.
lesson-off-wrong = Essa peça continua no tabuleiro. A sua da casa 29 só precisa de 2 para passar da 30.
lesson-off-right = Boa! Se sobrar parte do lançamento, outra peça anda o resto. Você não pode retirar nenhuma peça enquanto tiver alguma na fileira de cima.
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = Depois de mover com um 1, 4 ou 5, você lança de novo.
    Mova a peça que está mais atrás.
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = A parada na 26
lesson-kendall-stop-task = Toda peça precisa cair exatamente na casa 26 antes de seguir.
    Leve uma peça para a 26.
lesson-kendall-stop-wrong = Essa peça está longe da 26. Veja a da casa 23.
lesson-kendall-stop-right = Boa! Cuidado com a casa 27, a água: a peça que cai nela se afoga e volta para a 15.
lesson-enter = Entrar na corrida
lesson-enter-task = Suas peças esperam na base, a fileira de cima, e correm da casa 11 à 30. Tirando 1, elas entram na 11; tirando 2, na 12, e assim por diante.
    Entre com uma peça da base.
lesson-enter-wrong = Essa peça já está na corrida. Escolha uma da base.
lesson-enter-right = Boa! A fileira do meio vai da direita para a esquerda, e a última vira de novo. As peças só avançam.
lesson-stop = A parada na 15
lesson-stop-task = Toda peça precisa cair exatamente na casa 15 antes de seguir.
    Leve uma peça para a 15.
lesson-stop-wrong = Essa peça não chega à 15. Veja a da casa 12.
lesson-stop-right = Boa! E você lançaria de novo: cair na 15 ou na 26 dá outro lançamento.
lesson-capture = Capturar
lesson-capture-task = Se sua peça cair na casa de uma adversária, esta é capturada e volta à base. Duas peças da mesma cor em casas de números seguidos formam um par e não podem ser capturadas.
    Capture a peça que está sozinha.
lesson-capture-wrong = Essa casa está vazia. A peça sozinha está na 24.
lesson-capture-right = Boa! A peça adversária tem que recomeçar. Nas casas 15, 26, 28, 29 e 30, até uma peça sozinha fica segura.
lesson-split = Varetas curtas e longas
lesson-split-task = Você pode mover uma peça com o lançamento todo. Ou mover uma com as varetas curtas, que aqui deram 2, e outra com as longas, que deram 1.
    Use as varetas curtas para capturar.
lesson-split-wrong = Essa casa está vazia. A peça adversária está duas casas à frente da sua que está na 23.
lesson-split-right = Boa! Agora sua outra peça andaria 1, pelas varetas longas. Se der para usar o lançamento todo, você tem que usar.
lesson-drown = { lesson-water }
lesson-drown-task = A casa 27 é a água. A peça que cai nela se afoga e volta à base.
    Faça uma jogada que evite a água.
lesson-drown-wrong = Essa peça se afogaria e voltaria à base.
lesson-drown-right = Boa! Mas se cair na água for sua única jogada, você tem que fazê-la.
lesson-exact = { lesson-off }
lesson-exact-task = Para retirar uma peça do tabuleiro, você precisa do número exato: 5 se ela estiver na casa 26, 3 na 28, 2 na 29 ou 1 na 30.
    Retire uma peça.
lesson-exact-wrong = Essa peça continua no tabuleiro. Qual precisa de exatamente 3 para ser retirada?
lesson-exact-right = Boa! Vence quem retirar todas as suas peças primeiro.

## The rules

topic-goal = A corrida
topic-throw = Lançar
topic-move = Mover
topic-attack = Atacar
topic-water = A água
topic-off = Vencer
rules-goal = Leve suas { $pieces } peças até a casa 30 e retire-as do tabuleiro. Vence quem retirar todas primeiro.
rules-track = A trilha segue em zigue-zague por três fileiras de dez casas.
rules-block-example = Aqui há uma barreira de { $them } nas casas 17, 18 e 19.
rules-attack-example = Aqui há um par de { $them } nas casas 18 e 19, e uma peça sozinha na 23.
rules-points = Quem vence marca 1 ponto por peça adversária na fileira de baixo, e 3 por peça adversária nas outras duas.
rules-choose = As regras originais do Senet se perderam. Estas são formas modernas de jogar, com a duração de uma partida:

rules-classic = Clássico
rules-classic-throw = Lance quatro varetas e conte as que caírem com a face clara para cima. Se não houver nenhuma, o lançamento vale 6.
    Depois de mover com um 1, 4 ou 6, você lança de novo.
rules-classic-move = Ande com uma peça exatamente o número que tirou, sem cair em outra peça sua. Você não pode passar por uma barreira: três ou mais peças adversárias sem espaço entre elas.
    Se puder mover, você tem que mover. Se nenhuma peça puder avançar, uma tem que recuar. Se nenhuma puder se mover, sua vez termina.
rules-classic-attack = Você ataca uma peça adversária sozinha quando a sua cai na casa dela: as duas trocam de lugar.
    Você não pode atacar um par (duas da mesma cor em casas de números seguidos), nem uma peça nas casas 26, 28 ou 29.
rules-classic-water = A peça que cai na casa 27 se afoga. Ela volta para a 15 ou, se a 15 estiver ocupada, para a casa vazia mais próxima do início.
rules-classic-off = Para retirar uma peça do tabuleiro, leve-a além da casa 30. Você não pode fazer isso enquanto tiver alguma peça na fileira de cima. Se sobrar parte do lançamento, outra peça tem que andar o resto.

rules-classic-die = Clássico com dado
rules-classic-die-throw = Lance um dado. Se der 5, lance-o outra vez.
    Depois de mover com um 1, 4 ou 6, você ganha outro lançamento.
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
rules-valentino-throw = Lance três varetas curtas e duas longas. Cada vareta clara vale 1. Se nenhuma for clara, você perde a vez.
    Mova uma peça com o total, ou uma com as varetas curtas e outra com as longas. Use o lançamento todo se puder. Se não, use só uma parte: a maior, se houver escolha.
rules-valentino-move = As peças esperam na base, a fileira de cima. Tirando 1, elas entram na casa 11; tirando 2, na 12, e assim por diante. Elas só avançam, e nunca caem em outra peça sua. Se puder mover, você tem que mover.
    Cada uma precisa cair exatamente na casa 15 antes de seguir. Cair na 15 ou na 26 dá outro lançamento.
rules-valentino-attack = Se sua peça cair na casa de uma adversária sozinha, esta é capturada e volta à base.
    Você não pode capturar uma peça que faça parte de um par (duas da mesma cor em casas de números seguidos), nem uma peça nas casas 15, 26, 28, 29 ou 30.
rules-valentino-water = A peça que cai na casa 27 se afoga e volta à base.
rules-valentino-off = Para retirar uma peça do tabuleiro, ela precisa andar exatamente 5 se estiver na casa 26, 3 na 28, 2 na 29 ou 1 na 30. Esse número também pode vir só das varetas curtas ou só das longas.

rules-valentino-equal = Valentino, varetas iguais
rules-valentino-equal-throw = Lance cinco varetas: uma peça anda uma casa por vareta clara. Se nenhuma for clara, você perde a vez.
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = Para retirar uma peça do tabuleiro, você precisa do número exato: 5 se ela estiver na casa 26, 3 na 28, 2 na 29 ou 1 na 30.

rules-kendall = Kendall
rules-kendall-throw = Lance quatro varetas e conte as que caírem com a face clara para cima. Se não houver nenhuma, o lançamento vale 5.
    Depois de mover com um 1, 4 ou 5, você lança de novo.
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = Você ataca uma peça adversária sozinha quando a sua cai na casa dela: as duas trocam de lugar.
    Você não pode atacar um par (duas da mesma cor em casas de números seguidos). Nenhuma casa é segura.
rules-kendall-water = Toda peça precisa cair exatamente na casa 26 antes de seguir.
    A peça que cai na 27 se afoga. Ela volta para a 15 ou, se estiver ocupada, para a casa vazia mais próxima antes da 15.
rules-kendall-off = Para retirar uma peça do tabuleiro, você precisa do número exato: 5 se ela estiver na casa 26, 3 na 28, 2 na 29 ou 1 na 30. Nas casas 28, 29 e 30, a peça não tem outra jogada.

## Hints

hint-best = Jogue { $play }.
hint-chances = Sua chance de vencer após cada jogada:
hint-confirm = Ver a melhor jogada? Depois de uma dica, esta partida não dá estrelas, e vencê-la não leva você ao próximo nível.
reason-wins = Vence a partida.
reason-drowns = Afogar-se parece ruim, mas a peça é mais útil lá atrás.
reason-bears-off = Retira uma peça.
reason-captures = Manda uma peça adversária para a base.
reason-swaps-ahead = Ataca uma peça adversária e a manda para trás.
reason-extra-throw = Dá outro lançamento.
reason-makes-block = Forma uma barreira, e o outro lado não passa.
reason-makes-pair = Forma um par, que não pode ser atacado.
reason-reaches-safety = Chega a uma casa segura.
reason-avoids-water = Evita a água.
reason-leaves-waters-reach = Move uma peça que poderia ser obrigada a cair na água.
reason-keeps-block = Mantém sua barreira.
reason-keeps-pair = Mantém seu par.
reason-leaves-first-row = Tira uma peça da fileira de cima.
reason-escapes = Deixa menos peças expostas a ataque.
reason-keeps-safety = Mantém uma peça na casa segura.
reason-keeps-from-water = Evita uma casa de onde uma peça poderia ser obrigada a cair na água.
reason-brings-up-last = Move a peça que está mais atrás.
reason-leads = Leva sua peça mais adiantada para mais perto do fim.
reason-judgement = Não há um motivo único, mas suas peças ficam mais bem posicionadas.

## The daily puzzles, and the lobby

puzzle-heading = Problema { $number } de { $count } · { $date }
puzzle-task = Suas peças: { $side }. Ache a melhor jogada: você só tem uma tentativa.
puzzle-solved = Acertou: { $play } é a melhor.
puzzle-missed = Não foi dessa vez: a melhor era { $play }.
puzzle-practice = Treino · problema de { $date }
puzzle-practice-task = Suas peças: { $side }. Ache a melhor jogada, com quantas tentativas quiser.
puzzle-try-again = { $play } não é a melhor. Tente de novo.
puzzle-yours = a sua
puzzle-score = Acertos: { $solved } de { $count }
puzzle-streak = Sequência nos problemas: { $days ->
    [1] { $days } dia
   *[other] { $days } dias
  } · recorde: { $best }
puzzle-next = Os próximos problemas chegam { $when }.
puzzle-mend-streak = Resolva um dos problemas de ontem para manter sua sequência.
puzzle-shared = { $name } · Problemas de Senet, { $date }
reminder = Os problemas de Senet de hoje estão esperando por você.
reminder-streak = Sua sequência é de { $days ->
    [1] { $days } dia
   *[other] { $days } dias
  }.
reminder-last = Este é meu último lembrete, a menos que você tente algum problema.
reminders-begin = É aqui que vou lembrar você dos problemas de Senet.
reminders-on = A partir de amanhã, vou mandar uma mensagem direta por volta deste horário se você não tiver tentado os problemas do dia. Se você ignorar { $limit } mensagens seguidas, eu paro.
reminders-off = Não vou lembrar você dos problemas.
lobby-challenges = Esperando oponente
lobby-tournaments = Torneios com inscrições abertas
lobby-entrants = { $count ->
    [1] { $count } participante
   *[other] { $count } participantes
  }
lobby-games = Partidas para assistir
lobby-empty = Ninguém está jogando neste canal agora. Que tal começar?
lobby-last-played = A última partida aqui terminou { $when }.
lobby-callable = { $count ->
    [0] Se você fizer um desafio aberto, não tenho quem chamar agora, mas ele fica esperando aqui.
    [1] Se você fizer um desafio aberto, vou chamar uma pessoa.
   *[other] Se você fizer um desafio aberto, vou chamar { $count } pessoas.
  }
daily-heading = Problemas de Senet de { $date }
daily-task = São três posições, com uma tentativa em cada. Você consegue achar as melhores jogadas?
daily-solvers = Quem resolveu pelo menos um ontem:
daily-solver = { $name }, com sequência de { $days ->
    [1] { $days } dia
   *[other] { $days } dias
  }
daily-beginners = { $names }, no primeiro dia de sequência
daily-others = e mais { $count }
daily-stopped = Faz uma semana que ninguém joga os problemas diários aqui, então parei de postá-los. A administração pode reativá-los com { $command }.
daily-on = Vou postar os problemas neste canal todos os dias, a partir de { $time }. Para parar, use este comando com { $undo }.
daily-off = Não vou postar os problemas diários neste servidor.

## Reviews

review-whose = Devo analisar as jogadas de quem na partida { $game }?
review-heading = Análise da partida { $game } · { $name }
review-no-choices = Nenhuma escolha de jogada fez diferença.
review-hinted = Depois de uma dica, as jogadas não são contadas.
review-finest = A jogada mais brilhante de { $name } foi { $play }, ao tirar { $throw }.
review-luck = Os lançamentos favoreceram { $name }.
review-luck-even = Os lançamentos não favoreceram nenhum lado.
review-luck-rounds = Os lançamentos favoreceram { $name } { $count ->
    [1] na rodada
   *[other] nas rodadas
  } { $rounds }.
review-luck-rounds-even = Os lançamentos não favoreceram nenhum lado { $count ->
    [1] na rodada
   *[other] nas rodadas
  } { $rounds }.
review-key = O gráfico mostra a chance de { $name } vencer, a cada lançamento. Os números marcam os maiores erros.
review-chart = Gráfico da chance de { $name } vencer a partida { $game }, a cada lançamento. Começa em { $first }%, varia de { $lowest }% a { $highest }% e termina em { $last }%.
review-flawless = Não houve erros graves.
mistake-heading = Erro { $number } de { $count }
mistake-own = Você ({ $side }) tirou { $throw } e jogou { $play }.
mistake-theirs = { $name } ({ $side }) tirou { $throw } e jogou { $play }.
mistake-task = Ache uma jogada melhor.
mistake-solved = Acertou: { $play } é melhor.
mistake-improved = { $play } é melhor, mas não a melhor de todas.
mistake-missed = Não, { $play } não é melhor.
mistake-best = A melhor jogada é { $play }.
mistake-cost = Na partida, { $play } reduziu a chance de vencer em { $cost }.

## Replays and lists of games

replay-heading = Partida { $game } · { $page } de { $pages }
replay-chance = Chance de { $name } vencer: { $chance }%
replay-mistake = Este erro reduziu a chance de vencer em { $cost }. A melhor jogada era { $play }.
replay-chances = Chance de { $name } vencer após cada jogada:
replay-played = a escolhida
replay-goes-on = A partida continua.
replay-record = O registro da partida { $game }.
replay-no-log = Não há jogadas salvas da partida { $game }.
games-heading = Partidas de { $name }
games-none = Ainda não há partidas aqui.
games-key = Para ver uma partida, use { $replay } ou { $review } com o número dela.
games-against = contra { $other }
games-between = { $challenger } e { $opponent }
progress-challenge = desafio
progress-under-way = em andamento
progress-to-play = hora de jogar
progress-waiting = vez do oponente
progress-void = anulada
progress-won = vitória
progress-won-by-resignation = vitória por desistência
progress-won-on-time = vitória por tempo
progress-lost = derrota
progress-resigned = derrota por desistência
progress-lost-on-time = derrota por tempo

## Leaderboards and statistics

leaderboard-rating = Ranking por rating
leaderboard-skill = Ranking por habilidade
leaderboard-wins = Ranking por vitórias
leaderboard-points = Ranking por pontos
leaderboard-puzzles = Ranking por sequência nos problemas
leaderboard-puzzles-empty = Ninguém resolveu um problema aqui ainda. Que tal começar?
leaderboard-key-puzzles = dias seguidos, depois a maior sequência
leaderboard-skill-empty = Ninguém aqui ainda. Termine uma partida com estas regras, contra uma pessoa ou o computador, para estrear a lista.
leaderboard-key-skill = taxa de acerto da melhor jogada, depois as escolhas que faziam diferença
leaderboard-skill-placing = Ainda sem posição (menos de { $choices } escolhas)
leaderboard-own-skill-placing = { $name }, são necessárias { $choices } escolhas para ter uma posição, e suas últimas partidas somam { $made }.
latest-games = últimas { $games } partidas de cada pessoa
season = temporada { $season }
leaderboard-empty = Ninguém aqui ainda. Termine uma partida ranqueada para estrear a lista.
leaderboard-key-rated = rating, vitórias-derrotas, pontos
leaderboard-key = vitórias-derrotas, pontos
leaderboard-placing = Ainda sem posição (menos de { $games } ranqueadas)
leaderboard-row = { $name }: { $wins ->
    [1] { $wins } vitória
   *[other] { $wins } vitórias
  }, { $losses ->
    [1] { $losses } derrota
   *[other] { $losses } derrotas
  }, { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
  }
leaderboard-own = { $name }, você está em { $rank }º lugar de { $players }.
leaderboard-own-placing = { $name }, { $games ->
    [1] falta uma partida ranqueada
   *[other] faltam { $games } partidas ranqueadas
  } para você ter uma posição.
leaderboard-absent = Você não está nesta tabela.
stats-heading = Estatísticas de { $name }
stats-none = Ainda não há partidas terminadas aqui.
stats-rating = Rating { $rating }
stats-rank = { $rank }º lugar na temporada
stats-placing = ainda sem posição
stats-record = { $kind }: { $wins ->
    [1] { $wins } vitória
   *[other] { $wins } vitórias
  }, { $losses ->
    [1] { $losses } derrota
   *[other] { $losses } derrotas
  }
stats-unrated = { $rules }, amistosas
stats-computer = Contra { $level }
stats-hinted = Contra { $level }, com dicas
stats-rungs = { $rules }: { $rungs }
stats-skill = Achou a melhor jogada em { $share }% das escolhas, { $games ->
    [1] na última partida
   *[other] nas últimas { $games } partidas
  }.
stats-improving = Subiu: nas partidas anteriores, foi em { $before }%.
stats-worsening = Caiu: nas partidas anteriores, foi em { $before }%.
stats-steady = É o mesmo que nas partidas anteriores.
stats-winning = Vitórias seguidas: { $count } · recorde: { $best }
stats-losing = Derrotas seguidas: { $count } · recorde: { $best ->
    [1] { $best } vitória
   *[other] { $best } vitórias
  }
stats-against-you = Contra você: { $wins ->
    [1] { $wins } vitória
   *[other] { $wins } vitórias
  }, { $losses ->
    [1] { $losses } derrota
   *[other] { $losses } derrotas
  }
stats-titles = Torneios: { $titles ->
    [1] { $titles } título
   *[other] { $titles } títulos
  }, { $podiums ->
    [1] { $podiums } pódio
   *[other] { $podiums } pódios
  }
throws-heading = Lançamentos no { $rules }
throws-row = { $count }: saiu { $times ->
    [1] uma vez
   *[other] { $times } vezes
  } (normal: { $low }-{ $high })
throws-key = Mesmo com lançamentos honestos, cerca de 1 número em 20 fica fora da faixa normal.

## Tournaments

tournament-untitled = Torneio de Senet
tournament-swiss = Todo mundo joga todas as rodadas, contra alguém de pontuação parecida.
tournament-swiss-rounds = Todo mundo joga { $rounds ->
    [1] uma rodada
   *[other] { $rounds } rodadas
  }, contra alguém de pontuação parecida.
tournament-knockout = Quem perde uma partida está fora.
tournament-arena = Vença o máximo de partidas que puder em { $minutes } minutos. Você pode se inscrever ou pausar a qualquer momento.
tournament-round-robin = Todos jogam contra todos uma vez, rodada a rodada.
tournament-league = Todos jogam contra todos uma vez. As partidas começam todas juntas.
tournament-nobody-yet = Ninguém se inscreveu ainda.
tournament-entrants = { $count ->
    [1] { $count } participante
   *[other] { $count } participantes
  }: { $names }
tournament-starts = Início: { $time } ({ $when }).
tournament-starts-by-itself = O torneio aceita de { $fewest } a { $most } participantes. { $name } ou a administração podem iniciá-lo antes.
tournament-how-it-starts = { $name } ou a administração inicia o torneio, com { $fewest } a { $most } participantes. Senão, ele expira { $when }.
tournament-round = Rodada { $round } de { $rounds }
tournament-next-round = a próxima começa { $when }
tournament-bell = A arena termina { $when }.
tournament-will-close = Nenhuma partida começa nos últimos { $minutes } minutos.
tournament-closing = Já estamos nos últimos { $minutes } minutos, então não começam novas partidas.
tournament-short-handed = { $count ->
    [0] Ninguém aqui ainda. As partidas começam assim que duas pessoas se inscreverem.
   *[other] Alguém está esperando oponente. Inscreva-se e jogue agora mesmo.
  }
tournament-thread-round = Rodada { $round }
tournament-games-left = { $count ->
    [1] falta { $count } partida
   *[other] faltam { $count } partidas
  }
tournament-pairing = { $name } x { $other }
tournament-game = partida { $game }
tournament-beat = { $winner } venceu { $loser }
tournament-forfeited = { $winner } venceu { $loser } (W.O.)
tournament-no-show = { $winner } venceu: { $loser } faltou
tournament-both-absent = { $name } e { $other } não jogaram
tournament-key-swiss = pontos, depois pontos dos oponentes
tournament-key-knockout = rodadas vencidas
tournament-key-points = pontos
tournament-key-cross = Cada linha mostra as partidas de alguém contra A, B, C etc.: 1 é vitória, 0 é derrota e um pontinho é partida pendente. Os pontos vêm no fim.
tournament-note-bye = folga
tournament-note-left = saiu
tournament-note-absent = faltou
tournament-note-out = fora
tournament-note-paused = pausa
tournament-row = { $name }: { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
  }
tournament-own-place = Você está em { $place }º lugar de { $players }, com { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
  }.
tournament-own-game = Você enfrenta { $other }
tournament-own-bye = Você folga nesta rodada e ganha um ponto.
tournament-own-waiting = Você está esperando as outras partidas da rodada terminarem.
tournament-own-done = Você já jogou todas as suas partidas.
tournament-own-absent = Você só terá mais partidas quando se inscrever de novo.
tournament-own-free = Você terá uma partida assim que houver um oponente livre.
tournament-own-out = Você perdeu e está fora deste torneio.
tournament-own-left = Você saiu do torneio.
tournament-own-removed = A organização removeu você deste torneio.
tournament-finished = Classificação final
tournament-cancelled = O torneio foi cancelado.
tournament-lapsed = Ninguém iniciou o torneio a tempo, e ele expirou.
tournament-too-few = O torneio não aconteceu, porque menos de { $fewest } pessoas se inscreveram.
tournament-skipped = O torneio não aconteceu, porque eu estava fora do ar na hora de começar.
tournament-cut-short = A organização encerrou o torneio mais cedo.
tournament-out-of-pairs = O torneio terminou após a rodada { $round } de { $rounds }. Houve desistências, e os demais não tinham como jogar sem repetir oponente.
tournament-warning = { $title } começa { $when }.
tournament-call-back = Se você jogou da última vez, inscreva-se para jogar de novo.
tournament-moved = { $title } tem novo início: { $time }. Sua inscrição continua valendo, a menos que você saia.
tournament-byes = { $names }: sem oponente nesta rodada. A folga vale um ponto.
tournament-resting = { $name }: você não tem partida nesta rodada.
tournament-removal = { $name }, a organização removeu você de { $title }.
tournament-call = { $name } e { $other }, a partida de vocês no torneio está pronta.
tournament-first-move = Quem não fizer a primeira jogada em até { $minutes ->
    [1] um minuto
   *[other] { $minutes } minutos
  } perde por W.O.
tournament-first-move-in-time = Quem não fizer a primeira jogada antes que seu tempo acabe perde por W.O.
tournament-reserve = Se seu tempo para uma jogada acabar, sua reserva de { $reserve } começa a correr. Você só perde quando ela também acaba.
tournament-say-here = Se não for sua vez, escolha "{ $button }". Assim você vence se seu oponente não aparecer.
tournament-here = Anotei que você está aqui. Se seu oponente não fizer a primeira jogada a tempo, você vence.
tournament-here-move = É sua vez. Faça a primeira jogada a tempo, ou você perde por W.O.
tournament-champion = O título é de { $name }!
tournament-champions = { $count } participantes dividem o primeiro lugar!
tournament-no-champion = O torneio terminou sem ninguém levar o título.
tie-break-opponents = Com pontos iguais, fica na frente quem teve oponentes com mais pontos no total.
tie-break-losses = Com empate nos outros critérios, fica na frente quem tem menos derrotas.
tie-break-games = Um empate foi decidido pelo confronto direto.
tournament-next = Início do próximo: { $time }.
tournament-series-stopped = Isso já aconteceu duas vezes seguidas, então o torneio não vai se repetir.
tournament-series-ends = O torneio não vai se repetir.
tournament-created = Seu torneio está com inscrições abertas. Inscreva-se também se quiser jogar, e inicie quando todo mundo tiver se inscrito.
tournament-scheduled = Seu torneio está com inscrições abertas e começa sozinho nesta data: { $time }. Inscreva-se também se quiser jogar.
tournament-joined = Inscrição feita! Vou mencionar você a cada partida sua.
tournament-joined-for = Inscrição feita! Início: { $time }. Vou mencionar você a cada partida sua.
tournament-joined-again = Inscrição feita! Você joga a partir da próxima rodada.
tournament-joined-arena = Inscrição feita! Você terá uma partida assim que houver um oponente livre.
tournament-pings-anyway = Suas menções estão desativadas, mas ainda vou mencionar você quando este torneio precisar.
tournament-paused = Você pausou. Se estiver jogando uma partida, termine-a. Você só terá outras quando se inscrever de novo.
tournament-started = O torneio começou, e agora segue sozinho.
tournament-edited = O torneio foi alterado, e quem já se inscreveu continua nele.
tournament-series-follows = Os torneios seguintes da série são remarcados junto com ele.
tournament-confirm-leaving = Sair do torneio? Você perde por W.O. qualquer partida dele que estiver jogando, e não pode se inscrever de novo. Seus resultados anteriores continuam valendo.
tournament-confirm-striking = Sair da liga? Você perde por W.O. qualquer partida dela que estiver jogando, e não pode se inscrever de novo. Você jogou menos da metade das suas partidas, então todos os seus resultados são apagados da tabela.
tournament-confirm-cancelling = Cancelar o torneio? Ninguém leva o título. As partidas em que os dois lados já moveram continuam, e as outras não contam para ninguém.
tournament-confirm-finishing = Encerrar o torneio agora, com o pódio da classificação atual? As partidas não terminadas não contam nele. Aquelas em que os dois lados já moveram continuam, e as outras não contam para ninguém.
tournament-removed = Removi { $name } deste torneio, mas essa pessoa ainda pode jogar outros.
tournament-awarded = { $name } vence a partida { $game }. Ela conta no torneio, mas não é ranqueada.
tournaments-heading = Torneios
tournaments-none = Ainda não há nenhum. Crie um com { $command }.
stage-open = inscrições abertas
stage-playing = em andamento
stage-finished = encerrado
stage-won = vencido por { $name }
stage-shared = { $count } dividem o primeiro lugar
stage-cancelled = cancelado
stage-not-held = não realizado

## Settings

settings-heading = Suas configurações
settings-saved = Configurações salvas
settings-auto-throw-on = Eu lanço por você.
settings-auto-throw-off = É você quem lança.
auto-throw-switched-on = De agora em diante, eu lanço por você, em todas as suas partidas.
auto-throw-switched-off = De agora em diante, é você quem lança, em todas as suas partidas.
settings-style-tiles = O tabuleiro aparece com casas ilustradas.
settings-style-unicode = O tabuleiro aparece com emojis simples.
settings-style-text = O tabuleiro é descrito em texto, para leitores de tela.
settings-pings-on = Você recebe menções em desafios, na sua vez e nos resultados.
settings-pings-off = Você só recebe menções dos torneios em que se inscreve.
settings-challenges-on = Outras pessoas podem desafiar você pelo nome.
settings-challenges-off = Ninguém pode desafiar você pelo nome.
settings-call-backs-off = Um torneio que se repete só menciona você depois que você se inscreve nele.
settings-language-chosen = Falo português com você.
settings-language-automatic = Falo com você no idioma do seu Discord, se eu souber.
settings-language-system = Falo com você no idioma do seu computador, se eu souber.
settings-calls-on = Chamo você para jogar neste canal.
settings-calls-elsewhere = Chamo você para jogar em { $count ->
    [1] outro canal
   *[other] outros { $count } canais
  }.
settings-reminders-on = Lembro você dos problemas todo dia.
settings-reminders-off = Não lembro você dos problemas.
forget-confirm = Com isso você desiste das suas partidas, sai dos desafios e torneios e apaga seu ID de usuário, nome, configurações, ratings e estatísticas em todos os servidores. Os resultados dos seus oponentes e as mensagens já postadas permanecem. Se a administração baniu ou ocultou você, ou se você precisa esperar para desafiar alguém de novo, isso permanece por um tempo, sem o seu nome. Não dá para recuperar o que for apagado.
forgotten = Pronto: não sei mais quem você é. Se quiser recomeçar do zero, é só voltar.
language-choose = Em que idioma devo falar com você?
cancelled = Nada foi alterado.

## Admins

admin-defaults = Se o desafio não disser outra coisa, aqui se joga o { $rules }, com { $time }.
admin-defaults-either = Se o desafio não disser outra coisa, aqui se joga o { $usual } ou o { $quick }, à escolha de quem aceita, com { $time }.
admin-language = Idioma das mensagens públicas aqui: { $language }.
admin-language-automatic = As mensagens de uma partida ficam no idioma que os jogadores têm em comum ou, se não houver, no do servidor.
admin-zone = Os horários digitados aqui são lidos no fuso { $zone }.
admin-no-zone = Este servidor ainda não tem fuso horário.
admin-unset = Para remover um padrão, escolha "{ $automatic }" na opção dele. Para o fuso horário, informe { $none }.
admin-voided = A partida { $game } foi anulada. Ela não conta para ninguém.
admin-confirm-void = Anular a partida { $game }, em que { $winner } venceu { $loser }? Isso desfaz a vitória, os pontos e qualquer mudança de rating. A anulação é definitiva.
admin-void-replayed = No torneio, essa partida é jogada de novo.
admin-void-forfeited = Uma das duas pessoas não está mais no torneio, então lá ela perde a partida por W.O.
admin-void-struck = Ela não conta mais no torneio.
admin-void-stands = Essa rodada do torneio já acabou, então lá o resultado continua valendo.
admin-banned = { $name } não pode mais participar dos desafios e torneios deste servidor. Para desfazer: { $undo }.
admin-unbanned = { $name } pode participar dos desafios e torneios deste servidor.
admin-hidden = { $name } não aparece mais nos rankings deste servidor, mas ainda pode jogar. Para desfazer: { $undo }.
admin-shown = { $name } aparece nos rankings deste servidor.
admin-confirm-season = Iniciar a temporada { $season }? Todos os ratings recomeçam, e as partidas em andamento contam para a nova temporada. As tabelas antigas ficam em { $command }. Não dá para desfazer.
admin-season-started = A temporada { $season } começou.
season-over = A temporada { $ended } acabou, e a temporada { $season } começou.
season-podium-row = { $name }: rating { $rating }, { $wins ->
    [1] { $wins } vitória
   *[other] { $wins } vitórias
  }, { $losses ->
    [1] { $losses } derrota
   *[other] { $losses } derrotas
  }
season-no-medals = Ninguém ganha medalha, pois isso exige { $games } partidas ranqueadas.

## Refusals

apology = Desculpe, algo deu errado do meu lado. Suas partidas estão a salvo: tente de novo daqui a pouco.
trouble-busy = Estou com pedidos demais agora, e nada foi jogado. Tente de novo daqui a pouco.
trouble-not-shown = O Discord não exibiu minha resposta. { $command } mostra como está sua partida.
trouble-stopping = Precisei reiniciar antes de terminar. Tente de novo em um minuto.
refused-self = Não dá para se desafiar. Escolha outra pessoa ou experimente { $command }.
refused-bot = Outros bots não jogam Senet. Para jogar comigo, use { $command }.
refused-rated-computer = Partidas contra mim são amistosas. Tire a opção { $rated }.
refused-private-thread = Uma partida privada não pode ter tópico. Tire a opção { $private } ou { $thread }.
refused-unseen-here = Ninguém mais vê esta conversa, então ninguém poderia aceitar. Desafie a pessoa em um servidor ou nas mensagens diretas com ela, ou use { $command } para jogar comigo.
refused-forced-private = Só você vê minhas respostas aqui, então ninguém poderia aceitar. Desafie a pessoa nas mensagens diretas com ela ou em um servidor que me adicionou. { $command } funciona aqui.
refused-unseen-by = { $name } não vê este canal. Faça o desafio em um canal em comum ou nas mensagens diretas entre vocês.
refused-closed = { $name } não está recebendo desafios, mas ainda pode desafiar você ou aceitar um desafio aberto.
refused-already-challenged = Você já desafiou { $name }. Espere a resposta ou cancele com { $command }.
refused-paused = Seu último desafio a { $name } não foi aceito. Você pode mandar outro { $when }.
refused-too-many-challenges = Você tem { $limit } desafios esperando resposta, que é o limite. Cancele um antes; { $command } mostra a lista.
refused-too-many-games = { $name } tem { $limit } partidas em andamento, que é o limite. Uma precisa terminar antes.
refused-already-playing = Vocês já estão jogando a partida { $game } neste canal. Veja com { $command }.
refused-own-challenge = Este desafio é seu, então outra pessoa precisa aceitar. Para cancelá-lo, é só recusar.
refused-not-your-challenge = Este desafio é para outra pessoa. Crie o seu com { $command }.
refused-nothing-to-decline = Este desafio é aberto a qualquer pessoa, então não precisa recusar.
refused-not-open = Esse desafio não está mais aberto.
refused-rematch-elsewhere = Essa partida foi jogada em outro lugar. Peça a revanche lá.
refused-accept-first = A partida começa quando você aceitar o desafio.
refused-no-calls-here = Só chamo pessoas nos canais e tópicos públicos de um servidor.
refused-game-shared = Você já compartilhou esta partida.
refused-cannot-write = O Discord não me deixa mandar mensagens diretas para você, então não posso enviar lembretes. Permita mensagens diretas de um servidor que me adicionou e tente de novo.
refused-no-game-waits = Nenhuma partida está esperando por você agora.
refused-opponent-gone = Essa pessoa saiu do Senet. Encontre outra com { $command }.
refused-banned = A administração baniu { $name } dos desafios e torneios deste servidor.
refused-no-game = Você não tem partida em andamento aqui. Comece uma com { $challenge } ou { $computer }.
refused-game-elsewhere = Você não tem partida em andamento neste canal. Para trazer uma, use { $command } com o número dela:
refused-which-game = Qual partida? Informe o número na opção { $option }:
refused-no-such-game = Não existe partida { $game } aqui. Só dá para ver as partidas de outras pessoas no canal em que são jogadas.
refused-no-finished-game = Você ainda não terminou nenhuma partida.
refused-unreadable = Desculpe, não consigo ler a partida { $game } e a deixei de lado. Ela não impede nada, então você pode começar outra.
refused-not-your-game = Esta partida é de outras duas pessoas. Comece a sua com { $command }.
refused-other-conversation = A partida { $game } está em outra conversa. Jogue lá. Para desistir por aqui, use { $command }.
refused-changed = A partida mudou nesse meio-tempo, então nada foi feito. { $command } mostra como ela está.
refused-not-accepted = A partida { $game } é um desafio que ainda não foi aceito.
refused-not-finished = A partida { $game } ainda não terminou.
refused-never-played = A partida { $game } foi um desafio que nunca foi aceito.
refused-over = A partida { $game } acabou. Comece outra com { $command }.
refused-already-void = A partida { $game } já foi anulada.
refused-not-your-turn = Não é sua vez: agora joga { $other }.
refused-throw-first = Primeiro você precisa lançar, com { $command }.
refused-already-thrown = Você já lançou.
refused-unreadable-step = Não entendi essa jogada. Informe uma casa de 1 a 30, ou duas, como 12-15.
refused-no-such-step = Nenhuma jogada válida corresponde a isso.
refused-ambiguous = Isso pode ser mais de uma jogada.
refused-hint = Só há dicas em partidas contra o computador. Quando esta terminar, { $command } mostra as melhores jogadas dela.
refused-too-long = Esta partida é longa demais para analisar: o limite é de { $limit } jogadas. { $command } ainda mostra tudo.
refused-still-busy = Ainda estou cuidando dos seus pedidos anteriores. Espere as respostas e tente de novo.
refused-busy = Estou com muitos pedidos agora. Tente de novo daqui a pouco.
refused-puzzle-tried = Você já usou sua única tentativa nesse problema. Continue com { $command }.
refused-puzzle-expired = Os problemas desse dia já foram encerrados. { $command } mostra os de hoje.
refused-already-shared = Você já compartilhou o resultado desse dia aqui, ou em canais demais.
refused-streaks-filtered = A sequência nos problemas não depende de temporada nem de regras. Tire as opções { $period }, { $rules } e { $season }.
refused-skill-period = A habilidade é medida pelas últimas partidas de cada pessoa. Tire as opções { $period } e { $season }.
refused-server-only = Isso só funciona em um servidor, e não em mensagens diretas.
refused-rating-per-season = O rating vale para a temporada inteira e todas as regras. Para um mês ou regras específicas, escolha { $wins } ou { $points }.
refused-month-with-season = Uma tabela cobre um mês ou uma temporada. Tire a opção { $period } ou { $season }.
refused-no-such-season = Este servidor está na temporada { $season }, então escolha uma de 1 a { $season }.
refused-needs-manage-server = Isso exige a permissão Gerenciar servidor.
refused-season-changed = A temporada mudou desde esse pedido, então nada foi feito.
refused-daily-cannot-post = Não posso postar neste canal. Use outro, ou me deixe ver este e enviar mensagens nele.
refused-time-unreadable = Não entendi esse horário. Tente { $soon }, { $weekday } ou { $date }.
refused-time-ambiguous = Essa data pode ser lida de dois jeitos. Coloque o ano primeiro, como em { $date }.
refused-time-two-ways = Isso pode ser { $one } ou { $other }. Informe qual você quer dizer.
refused-time-range = Informe só o horário de início, como em { $weekday }.
refused-time-no-such-date = Essa data não existe.
refused-time-skipped = Esse horário não existe nessa noite, porque os relógios são adiantados.
refused-time-abbreviation = Não sei a que fuso horário essa sigla se refere nessa data. Tire a sigla e use uma opção como { $option }.
refused-time-no-hour = Informe também a hora, como em { $weekday }.
refused-time-no-zone = Não sei qual é seu fuso horário. Use a opção { $option }, ou peça à administração que defina um com { $command }.
refused-time-unknown-zone = Não conheço esse fuso horário. Escolha uma das sugestões, como { $example }.
refused-time-past = Esse horário já passou.
refused-time-far = Faltam mais de { $days } dias para essa data.
refused-tournament-needs-server = Os torneios são jogados em um servidor do Discord que tenha me adicionado.
refused-tournament-cannot-post = Não posso postar neste canal, então não teria como anunciar as rodadas. Use outro, ou peça à administração que me deixe ver este canal e enviar mensagens nele.
refused-tournament-not-in-thread = Não posso postar neste tópico privado, então não teria como anunciar as rodadas. Me mencione aqui para me adicionar e tente de novo.
refused-tournament-one-here = Este canal já tem um torneio. Veja com { $command }, ou crie o seu em outro canal.
refused-tournament-name = O nome de um torneio pode ter no máximo { $limit } caracteres.
refused-tournament-rounds = Só no torneio suíço dá para escolher o número de rodadas. Tire a opção { $option }.
refused-tournament-minutes = Só a arena dura um número fixo de minutos. Tire a opção { $option }.
refused-tournament-slow-arena = A arena precisa de um relógio contado em minutos, para que as partidas terminem a tempo.
refused-tournament-repeat = Um torneio que se repete precisa de data e hora para a primeira vez. Informe também { $option }.
refused-tournament-waiting = Este servidor tem { $limit } torneios agendados, que é o limite.
refused-tournament-own-waiting = Você tem { $limit } torneios agendados, que é o limite para quem não é da administração.
refused-tournament-no-edit = Diga o que mudar: informe { $starts }, { $name } ou os dois.
refused-tournament-which = Isso pode ser mais de um torneio. Escolha um na opção { $option }.
refused-tournament-none = Não encontrei nenhum torneio aqui. Crie um com { $command }.
refused-tournament-no-game-left = As últimas partidas do torneio já começaram, então não sobrou nenhuma para você.
refused-tournament-not-started = Este torneio não começou, então não tem classificação. Em vez disso, você pode cancelá-lo.
refused-tournament-no-entrant = Essa pessoa não está neste torneio.
refused-tournament-not-awaited = Nenhum torneio deste servidor está esperando o resultado dessa partida.
refused-tournament-not-in-game = A vitória tem que ser de uma das duas pessoas dessa partida.
refused-tournament-own-game = Isso decidiria uma partida sua. Peça à administração que faça isso.
refused-tournament-full = Este torneio está lotado: o limite é de { $limit } participantes.
refused-tournament-entered = Você já está neste torneio.
refused-tournament-not-entered = Você não está neste torneio.
refused-tournament-left = Você saiu deste torneio e não pode se inscrever nele de novo.
refused-tournament-out = Você não está mais neste torneio e não pode se inscrever nele de novo.
refused-tournament-not-organiser = Só quem criou o torneio ou a administração pode fazer isso.
refused-tournament-too-few = Um torneio precisa de pelo menos { $fewest } participantes. Espere mais gente se inscrever.
refused-tournament-started = Este torneio já começou. Acompanhe com { $command }.
refused-tournament-over = Este torneio acabou. Crie outro com { $command }.
refused-outdated-button = Desculpe, esse botão não funciona mais. { $command } leva a tudo o que sei fazer.
refused-unknown-command = Não conheço esse comando. { $command } mostra a lista.
refused-bad-option = A opção { $option } está faltando ou tem um valor inválido.

## Why a move is not allowed

illegal-none-at-home = Você não tem peça na base.
illegal-no-piece = Na casa { $square } não há peça sua que você possa mover.
illegal-split-count = Uma peça tem que andar exatamente { $short }, { $long } ou o total, { $total }.
illegal-count = Você tem que andar exatamente { $count }.
illegal-forward-first = Uma peça só recua quando nenhuma das suas pode avançar.
illegal-never-backward = Nestas regras, as peças nunca recuam.
illegal-already-moved = Essa peça já se moveu neste lançamento.
illegal-whole-throw = É preciso usar o lançamento todo, e depois dessa jogada não daria.
illegal-larger-count = Só dá para jogar uma parte do lançamento, então tem que ser a maior.

## What is in a piece's way

bar-must-stop = A peça precisa cair exatamente na casa { $square }.
bar-exact-count = Para retirar da casa { $square }, é preciso exatamente { $count }.
bar-first-row = Um lado não pode retirar peças enquanto tiver alguma na fileira de cima.
bar-below-start = Nenhuma peça pode recuar além da casa 1.
bar-own-piece = Há uma peça da mesma cor na casa { $square }.
bar-safe-square = A peça na { $square } está em uma casa segura.
bar-pair = O par em { $first }-{ $last } não pode ser atacado.
bar-block = A barreira em { $first }-{ $last } está no caminho.

## Commands and their options

about-senet = Jogue Senet, o jogo de corrida do Egito Antigo
about-senet-admin = Gerencie o Senet neste servidor
menu-challenge = Desafiar no Senet
about-help = Primeira vez? Comece aqui
about-learn = Aprenda Senet em três minutos, jogando
about-puzzle = Resolva os 3 problemas de hoje
about-lobby = Ache uma partida para jogar ou ver
about-challenge = Desafie alguém ou abra um desafio
about-computer = Jogue contra o computador
about-throw = Lance as varetas ou o dado
about-move = Mova uma peça
about-board = Mostre seu tabuleiro de novo neste canal
about-resign = Desista ou cancele um desafio
about-hint = Peça uma dica (só em partidas contra o computador)
about-review = Ache jogadas melhores em uma partida terminada e veja quem teve sorte
about-replay = Reveja uma partida jogada a jogada
about-leaderboard = Veja quem joga melhor neste servidor
about-stats = Veja rating e resultados de alguém
about-games = Liste as partidas de alguém
about-settings = Veja ou mude suas configurações
about-forget-me = Apague tudo o que está salvo sobre você
about-rules = Leia as regras
about-defaults = Veja ou defina as regras, o relógio, o idioma e o fuso padrão do servidor
about-daily = Poste os problemas do dia neste canal, todo dia
about-void = Anule uma partida, mesmo que já terminada
about-hide = Oculte alguém dos rankings, ou mostre de novo
about-season = Inicie uma nova temporada de ratings
about-ban = Aplique ou remova o banimento de alguém dos desafios e torneios daqui
about-tournament = Organize torneios
about-tournament-create = Crie um torneio e abra as inscrições
about-tournament-edit = Remarque ou renomeie um torneio que ainda não começou
about-tournament-start = Inicie o torneio agora
about-tournament-standings = Veja a classificação e a sua partida
about-tournament-leave = Saia do torneio
about-tournament-cancel = Cancele o torneio, sem dar o título a ninguém
about-tournament-list = Liste os torneios deste servidor
about-tournament-finish = Encerre o torneio agora, com pódio
about-tournament-remove = Remova alguém do torneio, sem banir
about-tournament-award = Decida quem vence uma partida
option-opponent = Escolha seu oponente. Senão, qualquer pessoa pode aceitar
option-rules = Escolha as regras
option-points = Jogue uma disputa de várias rodadas, até este número de pontos
option-clock = Escolha quanto tempo cada lado tem
option-rated = Escolha False para a partida não mudar os ratings
option-thread = Jogue em um novo tópico
option-private = Jogue sem que mais ninguém veja a partida
option-level = Escolha o nível do computador. Senão, você enfrenta seu próximo nível
option-game = Escolha a partida, se tiver várias
option-game-required = Escolha a partida
option-game-latest = Escolha a partida. Senão, será a sua mais recente
option-piece = Informe a casa da peça, como 12, ou a jogada, como 12-15
option-by = Escolha o critério do ranking
option-period = Conte esta temporada ou só este mês
option-rules-counted = Conte só as partidas com estas regras
option-season = Informe o número de uma temporada anterior
option-whose = Escolha alguém. Senão, será você
option-player = Escolha a pessoa
option-auto-throw = Deixe que eu lance por você
option-style = Escolha como o tabuleiro aparece na sua vez
option-pings = Receba menções em desafios, na sua vez e nos resultados
option-challenges = Deixe que desafiem você pelo nome
option-language = Escolha o idioma das mensagens que só você vê
option-server-language = Escolha o idioma das mensagens públicas
option-hidden = Escolha False para mostrar a pessoa de novo
option-banned = Escolha False para desbanir
option-format = Escolha como os confrontos são definidos. O padrão é Suíço
option-tournament-rules = Escolha as regras. O padrão é o do servidor ou, se não houver, Rápido
option-tournament-clock = Escolha o tempo de cada partida. O padrão é 5 minutos para cada lado
option-rounds = Defina o número de rodadas de um torneio suíço
option-name = Dê um nome ao torneio
option-starts = Diga quando começa, em inglês: Friday 19:30 ou in 2 hours
option-zone = Informe o fuso, como America/Recife
option-repeat = Repita todo dia ou toda semana
option-minutes = Defina quantos minutos dura uma arena. O padrão é 40
option-tournament = Escolha o torneio
option-winner = Escolha quem vence
option-at = Informe o horário, como 09:00. Senão, será o de agora
option-off = Escolha True para parar de postar
choice-swiss = Suíço
choice-knockout = Mata-mata
choice-arena = Arena
choice-round-robin = Todos contra todos
choice-daily = todo dia
choice-weekly = toda semana
choice-rating = rating
choice-skill = habilidade
choice-wins = vitórias
choice-points = pontos
choice-puzzles = sequência nos problemas
choice-season = esta temporada
choice-automatic = automático
choice-month = este mês

## The terminal

terminal-welcome = Senet: leve suas peças da casa 1 à 30 e retire-as do tabuleiro.
    Digite { $learn } para as lições, { $help } para saber mais ou { $quit } para sair. Você também pode digitar qualquer palavra entre [colchetes].
terminal-resuming = Retomando a partida { $game }. Digite { $resign } para desistir.
terminal-goodbye = Está tudo salvo em { $file }. O mesmo comando retoma uma partida em andamento.
terminal-saved = Salvo como { $file }
terminal-not-saved = Não foi possível salvar { $file }: { $error }
terminal-throw = Enter para lançar
terminal-move = Sua jogada (uma letra, ou casas como 12-15)
terminal-continue = Enter para continuar
terminal-next = E agora
