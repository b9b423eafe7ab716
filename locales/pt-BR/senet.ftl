### Brazilian Portuguese, model-translated from the English catalogue.
###
### throw: lançar, lançamento (to throw a 3: tirar 3)
### sticks: varetas
### pale side: face clara
### count: valor
### piece: peça
### pawn: peão
### square: casa
### row: fileira
### move/step: mover, movimento (play: jogada)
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
### rating: rating (rated: ranqueada; unrated: amistosa; leaderboard: ranking)
### tournament: torneio
### bye: folga
### Swiss, knockout, forfeit: suíço, mata-mata, W.O.
### puzzle: problema
### House of Rebirth: Casa do Renascimento
### House of Happiness: Casa da Felicidade
### the water: a água
### House of Three Truths: Casa das Três Verdades
### House of Re-Atoum: Casa de Rá-Atum
### House of Horus: Casa de Hórus

## Shared words

language-name = Português (Brasil)
side-dark = Escuras
side-light = Claras
# OUTDATED former-player = Alguém que saiu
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
percent = { $whole },{ $tenth }%
page-of = Página { $page } de { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } min)
rated = ranqueada
unrated = amistosa
# OUTDATED unrated-no-server = amistosa: só há rating com o bot em um servidor
unrated-daily-limit = amistosa: vocês já jogaram suas { $limit } ranqueadas de hoje

## Buttons. Keep them very short: a phone fits two or three on a line.

button-accept = Aceitar
button-decline = Recusar
button-throw = Lançar
button-auto-on = Auto sim
button-auto-off = Auto não
button-more = Mais
button-hint = Dica
# OUTDATED button-bring-down = Trazer para baixo
button-how-to-play = Como jogar
button-resign = Desistir
button-keep-playing = Continuar jogando
button-rematch = Revanche
button-review = Análise
button-replay = Replay
# OUTDATED button-mistakes = Maiores erros
button-see-in-replay = Ver no replay
button-download = Baixar
button-previous = Anterior
button-next = Próximo
button-first = Início
button-last = Fim
button-back-by = Voltar { $count }
button-forward-by = Avançar { $count }
button-learn = Aprender jogando
button-begin-lessons = Primeira lição
button-play-computer = Enfrentar o computador
button-challenge-anyone = Desafio aberto
button-rules = Regras
button-other-rules = Outras regras
button-commands = Comandos
button-share = Compartilhar
button-try-puzzles = Problemas de hoje
button-throws = Lançamentos
button-forget-me = Apagar meus dados
button-cancel = Cancelar
button-start-season = Iniciar temporada { $season }
button-join = Participar
button-leave = Sair
button-start = Iniciar
button-standings = Classificação
button-cancel-tournament = Cancelar o torneio
button-void = Anular
button-auto-throw-on = Lançar automaticamente
button-auto-throw-off = Lançar manualmente
button-pings-on = Ativar menções
button-pings-off = Desativar menções
button-challenges-on = Permitir desafios
button-challenges-off = Recusar desafios
button-language = Idioma
button-style-tiles = Usar ilustrações
button-style-unicode = Usar emojis
button-style-text = Usar texto
button-step-drowns = { $step } afoga

## A challenge

challenge-to-someone = { $opponent }, { $challenger } desafia você no Senet.
challenge-to-anyone = { $challenger } quer jogar Senet. Qualquer pessoa pode aceitar.
challenge-goal = É uma corrida: percorra as 30 casas e retire suas peças do tabuleiro.
# OUTDATED challenge-either = Pode escolher: { $usual } ou { $quick }.
# OUTDATED challenge-match = Disputa até { $points ->
# OUTDATED     [1] { $points } ponto
# OUTDATED    *[other] { $points } pontos
# OUTDATED   }. Uma rodada vale cerca de 4, e os minutos são por rodada.
challenge-thread = em um tópico
# OUTDATED challenge-lapses = expira { $when }
challenge-no-thread = Não consigo abrir um tópico aqui, então a partida fica neste canal.
challenge-declined = { $opponent } recusou o desafio de { $challenger }.
challenge-withdrawn = { $challenger } cancelou o desafio.
# OUTDATED challenge-lapsed = O desafio de { $challenger } expirou sem resposta.
challenge-accepted = { $challenger }, { $opponent } aceitou seu desafio: a partida { $game } começou.
thread-name = Senet, partida { $game }
thread-playing = { $challenger } e { $opponent } estão jogando a partida { $game } em { $thread }.
thread-won = { $winner } venceu { $loser } em { $thread }.
thread-void = A partida entre { $challenger } e { $opponent } em { $thread } foi anulada.

## The board. The three headings must fit on one line beside a name.

board-to-throw = Vez de { $name } lançar
board-to-throw-again = { $name } lança de novo
board-to-move = Vez de { $name } mover
board-text-to-throw = { $name }, você joga com as { $side }. Sua vez de lançar.
board-text-to-move = { $name }, você joga com as { $side }. Sua vez de mover.
# OUTDATED board-off = { $name } ✓{ $off }
# OUTDATED throw-sticks-in-words = As varetas deram { $count }
throw-die-in-words = O dado deu { $count }
# OUTDATED throw-split-in-words = As varetas curtas deram { $short }, e as longas, { $long }
throw-left = { $count ->
    [1] resta { $count }
   *[other] restam { $count }
  }
throw-again = e lança de novo
throw-backward = não dá para avançar
# OUTDATED throw-whole = use tudo
board-choices = Você pode jogar { $steps }.
board-match = Rodada { $round }, até { $points }: { $name } { $score }, { $other } { $against }
board-game = nº { $game }
board-deadline = prazo: { $when }
board-clock-ends = fim { $when }
board-no-reminders = sem lembretes: não posso postar aqui
board-last-warning = Último aviso: o tempo acaba { $when }.
position-side = { $owner }: { $squares }; { $off } fora do tabuleiro.
position-owner = { $side }, { $name }
position-no-pieces = nenhuma peça
position-at-home = { $count } na base
position-house = { $square } ({ $house })
which-step = Isso pode ser { $steps }. Qual deles?

## What a step would do, in a word or two. These go in brackets after it.

outlook-backward = recua
outlook-swap = troca
outlook-capture = captura
outlook-drown = afoga
outlook-again = lança de novo
outlook-safe = casa segura
# OUTDATED outlook-then = depois { $count }
step-with-notes = { $step } ({ $notes })

## What happened. $throw is a count, and $play is one or more steps.

# OUTDATED told-throw-off = { $name } tirou o primeiro 1 e começou com { $step }.
told-coin = No cara ou coroa, { $name } começa.
told-play = { $name } tirou { $throw }: { $play }
# OUTDATED told-play-with-waste = { $name } tirou { $throw }: { $play }; não dá para jogar o resto ({ $left })
# OUTDATED told-blank = { $name } tirou zero e perdeu a vez
told-pass = { $name } tirou { $throw }: sem jogada. { $obstacle }
told-stuck = { $name } não tem jogada com nenhum lançamento. { $obstacle }
told-round-won = { $name } retirou a última peça.
told-backward = sem ter como avançar
told-compelled = é preciso usar o lançamento todo
told-swap = troca
told-capture = captura
told-again = lançamento extra
told-drown = peça afogada: volta à { $square }
told-drown-home = peão afogado: volta à base
told-drown-taken = peça afogada; com a 15 ocupada, volta à { $square }
# OUTDATED more-title = Últimas jogadas da partida { $game }

## The end

# OUTDATED won = { $winner } vence com { $points ->
# OUTDATED     [1] { $points } ponto
# OUTDATED    *[other] { $points } pontos
# OUTDATED   }
won-by-resignation = { $loser } desistiu.
won-on-time = O tempo de { $loser } acabou.
# OUTDATED won-round = { $winner } leva a rodada { $round } com { $points ->
# OUTDATED     [1] { $points } ponto
# OUTDATED    *[other] { $points } pontos
# OUTDATED   }
# OUTDATED won-unplayed = { $winner } vence por W.O., sem valer rating.
# OUTDATED won-by-no-show = { $loser } não fez a primeira jogada e fica fora das próximas rodadas. No suíço, dá para se inscrever de novo.
# OUTDATED void = A partida entre { $challenger } e { $opponent } foi anulada.
void-by-admin = Foi decisão da administração.
# OUTDATED void-on-time = Um dos lados não apareceu.
void-unplayed = Ela terminou antes de começar.
rating-change = { $name }: rating { $rating } ({ $change })
# OUTDATED resign-void = Desistir da partida { $game } contra { $other }? Ela ainda não começou, então será anulada.
resign-match = Desistir da partida { $game } contra { $other }? Você perde a disputa inteira.
resign-game = Desistir da partida { $game } contra { $other }? Conta como derrota.
resigned = Você desistiu da partida { $game }.

## Help

help-senet = Senet é um jogo de corrida para dois, do Egito Antigo: lance as varetas e retire suas peças do tabuleiro antes do oponente.
# OUTDATED help-new = Nunca jogou? As lições levam três minutos, e uma partida rápida, de { $shortest } a { $longest } minutos.
help-commands = Comandos

## Lessons. The learner plays Dark, and $you and $them are the two sides' pieces.

lessons-title = Aprenda Senet
lessons-history = Os egípcios jogavam Senet há 5.000 anos, e Tutancâmon foi sepultado com seus tabuleiros.
# OUTDATED lessons-reconstructed = As regras deles se perderam, então estas são reconstruções modernas.
# OUTDATED lessons-length = { $count } lições, de uma jogada cada.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } você · { $them } seu oponente
lesson-sides-in-words = Você joga com as { $you }.
lesson-try-again = { $why } Tente de novo.
lessons-done = É só isso! Vamos a uma partida de verdade?

lesson-track = A trilha
# OUTDATED lesson-track-task = As peças vão em zigue-zague da casa 1 à 30. O número de varetas claras diz quantas casas andar.
# OUTDATED     Faça a curva com sua peça da casa 9.
lesson-track-wrong = Essa é outra peça. A da casa 9 fica na fileira de cima, à direita.
lesson-track-right = Boa! A fileira do meio vai da direita para a esquerda, e a última vira de novo.
lesson-again = Lançar de novo
# OUTDATED lesson-again-task = Tirou 1, 4 ou 6? Lance de novo. Sem nenhuma vareta clara, vale 6.
# OUTDATED     Avance a peça que está mais atrás.
# OUTDATED lesson-again-wrong = Essa peça está mais à frente. A última é a da casa 12.
lesson-again-right = Boa! E você lançaria de novo. Com 2 ou 3, sua vez termina.
# OUTDATED lesson-swap = A troca
# OUTDATED lesson-swap-task = Caia em uma peça adversária, e as duas trocam de lugar.
# OUTDATED     Encontre a troca.
lesson-swap-wrong = Essa casa está vazia. Procure uma peça adversária duas casas à frente.
lesson-swap-right = Boa! Você avançou, e a peça adversária voltou para a casa 18.
lesson-pair = Pares
# OUTDATED lesson-pair-task = Duas peças lado a lado formam um par e não podem ser trocadas.
# OUTDATED     Troque com a que está sozinha.
lesson-pair-wrong = Essa casa está vazia. A peça sozinha está na 22.
# OUTDATED lesson-pair-right = Boa! Nas casas 26, 28 e 29, até uma peça sozinha fica segura.
lesson-block = Barreiras
# OUTDATED lesson-block-task = Três peças seguidas formam uma barreira, e o outro lado não passa.
# OUTDATED     Monte a sua barreira.
# OUTDATED lesson-block-wrong = Isso desfaz seu par. Traga uma terceira peça para junto dele.
# OUTDATED lesson-block-right = Boa! Agora nenhuma peça adversária passa por 11, 12 e 13.
lesson-backward = Recuar
# OUTDATED lesson-backward-task = Se nenhuma peça pode avançar, uma tem que recuar.
# OUTDATED     Recue formando um par.
# OUTDATED lesson-backward-wrong = Assim as duas peças ficam sozinhas. Mova a da casa 16.
# OUTDATED lesson-backward-right = Boa! Se nenhuma peça puder se mover, você só passa a vez.
lesson-water = A água
# OUTDATED lesson-water-task = A casa 27 é a água. A peça que cai nela se afoga e volta para a 15.
# OUTDATED     Não molhe suas peças.
lesson-water-wrong = Essa peça se afogaria e voltaria para a casa 15.
# OUTDATED lesson-water-right = Boa! Mas se a água for sua única jogada, não tem como escapar.
lesson-off = Retirar peças
# OUTDATED lesson-off-task = Passe da casa 30 para retirar a peça do tabuleiro. Vence quem retirar todas primeiro.
# OUTDATED     Retire uma.
# OUTDATED lesson-off-wrong = Essa peça continua no tabuleiro. A da casa 29 só precisa de 2.
# OUTDATED lesson-off-right = Boa! Se sobrar parte do valor, outra peça anda o resto. E não dá para retirar enquanto você tiver peça na fileira de cima.

## The rules. Each rule set has a name, and the five topics from "-throw" to "-off".

topic-goal = A corrida
topic-throw = Lançar
topic-move = Mover
topic-attack = Atacar
topic-water = A água
topic-off = Vencer
# OUTDATED rules-goal = Leve suas { $pieces } peças da casa 1 à 30 e retire-as do tabuleiro. Vence quem retirar todas primeiro.
rules-track = A trilha segue em zigue-zague por três fileiras de dez casas.
rules-block-example = Aqui há uma barreira de { $them } nas casas 17, 18 e 19.
rules-attack-example = Aqui há um par de { $them } nas casas 18 e 19, e uma peça sozinha na 23.
# OUTDATED rules-points = Quem vence marca 1 ponto por peça adversária na última fileira, e 3 por peça adversária nas outras fileiras.
# OUTDATED rules-choose = As regras originais do Senet se perderam. Estas são formas modernas de jogar, com a duração de uma partida:

rules-classic = Clássico
# OUTDATED rules-classic-throw = Lance quatro varetas e conte as claras. Se não houver nenhuma, vale 6.
# OUTDATED     Tirou 1, 4 ou 6? Lance de novo.
# OUTDATED rules-classic-move = Ande com uma peça o número exato de casas, sem cair em outra peça sua. Não dá para passar por uma barreira: três peças adversárias seguidas.
# OUTDATED     Se nenhuma peça pode avançar, uma tem que recuar. Se nenhuma pode se mover, sua vez termina.
# OUTDATED rules-classic-attack = Caia em uma peça adversária sozinha, e as duas trocam de lugar.
# OUTDATED     Não dá para atacar um par, nem uma peça nas casas 26, 28 ou 29.
# OUTDATED rules-classic-water = A peça que cai na casa 27 se afoga. Ela volta para a 15 ou, se a 15 estiver ocupada, para a casa vazia de menor número.
# OUTDATED rules-classic-off = Passe da casa 30 para retirar uma peça, desde que nenhuma das suas esteja na fileira de cima. Se sobrar parte do valor, outra peça anda o resto.

rules-classic-die = Clássico com dado
# OUTDATED rules-classic-die-throw = Lance um dado, que nunca dá 5.
# OUTDATED     Tirou 1, 4 ou 6? Lance de novo.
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
# OUTDATED rules-valentino-throw = Lance três varetas curtas e duas longas e conte as claras. Se não houver nenhuma, você perde a vez.
# OUTDATED     Ande o total com um peão, ou use dois: um anda o valor das curtas, e o outro, o das longas. Use o lançamento todo se puder; se não, o valor maior.
# OUTDATED rules-valentino-move = Os peões esperam na base, a fileira de cima, e entram contando a partir da casa 10: com 1, na 11. Eles só avançam, e quem pode mover tem que mover.
# OUTDATED     Cada um precisa cair exatamente na casa 15 antes de seguir. Cair na 15 ou na 26 dá outro lançamento.
# OUTDATED rules-valentino-attack = Caia em um peão adversário sozinho para capturá-lo: ele volta à base.
# OUTDATED     Não dá para capturar um par, nem um peão nas casas 15, 26, 28, 29 ou 30.
# OUTDATED rules-valentino-water = O peão que cai na casa 27 se afoga e volta à base.
# OUTDATED rules-valentino-off = Retire um peão com o valor exato: 5 na casa 26, 3 na 28, 2 na 29 ou 1 na 30.

rules-valentino-equal = Valentino, varetas iguais
# OUTDATED rules-valentino-equal-throw = Lance cinco varetas: um peão anda uma casa por vareta clara. Se não houver nenhuma, você perde a vez.
# OUTDATED rules-valentino-equal-move = { rules-valentino-move }
# OUTDATED rules-valentino-equal-attack = { rules-valentino-attack }
# OUTDATED rules-valentino-equal-water = { rules-valentino-water }
# OUTDATED rules-valentino-equal-off = { rules-valentino-off }

rules-kendall = Kendall
# OUTDATED rules-kendall-throw = Lance quatro varetas e conte as claras. Se não houver nenhuma, vale 5.
# OUTDATED     Tirou 1, 4 ou 5? Lance de novo.
# OUTDATED rules-kendall-move = { rules-classic-move }
# OUTDATED rules-kendall-attack = Caia em uma peça adversária sozinha, e as duas trocam de lugar.
# OUTDATED     Não dá para atacar um par. Nenhuma casa é segura.
# OUTDATED rules-kendall-water = Toda peça precisa cair exatamente na casa 26 antes de seguir.
# OUTDATED     A que cai na 27 se afoga. Ela volta para a 15 ou, se a 15 estiver ocupada, para a casa vazia mais próxima antes dela.
# OUTDATED rules-kendall-off = Retire uma peça com o valor exato: 5 na casa 26, 3 na 28, 2 na 29 ou 1 na 30. Nas casas 28, 29 e 30, a peça não tem outro movimento.

## Hints, and why a play is best

hint-best = Jogue { $play }.
# OUTDATED hint-chances = Sua chance de vencer após cada jogada:
reason-wins = Vence a partida.
# OUTDATED reason-drowns = Afogar-se parece ruim, mas a peça é mais útil lá atrás.
reason-bears-off = Retira uma peça.
# OUTDATED reason-captures = Manda um peão adversário para a base.
# OUTDATED reason-swaps-ahead = A troca manda uma peça adversária para trás.
reason-extra-throw = Dá outro lançamento.
reason-makes-block = Forma uma barreira, e o outro lado não passa.
reason-makes-pair = Forma um par, que não pode ser atacado.
reason-reaches-safety = Chega a uma casa segura.
reason-avoids-water = Evita a água.
# OUTDATED reason-leaves-waters-reach = Tira uma peça do alcance da água.
reason-keeps-block = Mantém sua barreira.
reason-keeps-pair = Mantém seu par.
reason-leaves-first-row = Tira uma peça da fileira de cima.
reason-escapes = Deixa menos peças expostas a ataque.
reason-keeps-safety = Mantém uma peça na casa segura.
# OUTDATED reason-keeps-from-water = Evita que uma peça fique ao alcance da água.
# OUTDATED reason-brings-up-last = Avança a peça que está mais atrás.
reason-leads = Leva sua peça mais adiantada para mais perto do fim.
reason-judgement = Não há um motivo único, mas suas peças ficam mais bem posicionadas.

## The daily puzzles, and the lobby

puzzle-heading = Problema { $number } de { $count } · { $date }
puzzle-task = Suas peças: { $side }. Ache a melhor jogada: você só tem uma chance.
puzzle-solved = Acertou: { $play } é a melhor.
puzzle-missed = Não foi dessa vez: a melhor era { $play }.
puzzle-yours = a sua
puzzle-score = Acertos: { $solved } de { $count }
puzzle-streak = Problemas: { $days ->
    [1] { $days } dia
   *[other] { $days } dias seguidos
  } · recorde: { $best }
# OUTDATED puzzle-next = Novos problemas { $when }
puzzle-shared = { $name } · Problemas de Senet, { $date }
lobby-challenges = Esperando oponente
# OUTDATED lobby-tournaments = Inscrições abertas
lobby-entrants = { $count ->
    [1] { $count } participante
   *[other] { $count } participantes
  }
lobby-games = Partidas para assistir
lobby-empty = Ninguém está jogando aqui agora. Que tal começar?

## Reviews

# OUTDATED review-key = Sorte é quanto as varetas aumentaram ou reduziram a chance de vencer, em pontos percentuais. O gráfico mostra a chance de { $name }; os números marcam os maiores erros.
review-chart = Gráfico da chance de { $name } vencer a partida { $game }, a cada lançamento. Começa em { $first }%, varia de { $lowest }% a { $highest }% e termina em { $last }%.
# OUTDATED review-flawless = Não houve nenhum erro relevante.
mistake-heading = Erro { $number } de { $count }
# OUTDATED mistake-cost = Custou { $cost } de chance de vitória.

## Replays and lists of games

replay-heading = Partida { $game } · { $page } de { $pages }
replay-goes-on = A partida continua.
replay-record = O registro da partida { $game }.
replay-no-log = Não há jogadas salvas da partida { $game }.
# OUTDATED games-heading = Partidas de { $name }
# OUTDATED games-none = Nenhuma aqui ainda.
# OUTDATED games-key = { $replay } e { $review } aceitam o número de uma partida.
games-against = contra { $other }
games-between = { $challenger } e { $opponent }
progress-challenge = desafio
progress-under-way = em andamento
# OUTDATED progress-to-play = tem a vez
# OUTDATED progress-waiting = aguardando
progress-void = anulada
progress-won = vitória
progress-won-by-resignation = vitória por desistência
progress-won-on-time = vitória por tempo
progress-lost = derrota
# OUTDATED progress-resigned = desistiu
progress-lost-on-time = derrota por tempo

## Leaderboards and statistics

leaderboard-rating = Ranking por rating
leaderboard-wins = Ranking por vitórias
leaderboard-points = Ranking por pontos
season = temporada { $season }
leaderboard-empty = Ninguém aqui ainda. Termine uma partida ranqueada para estrear a lista.
leaderboard-key-rated = rating, vitórias-derrotas, pontos
leaderboard-key = vitórias-derrotas, pontos
# OUTDATED leaderboard-placing = Ainda sem posição (menos de { $games } ranqueadas)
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
# OUTDATED stats-heading = Estatísticas de { $name }
# OUTDATED stats-none = Nenhuma partida terminada aqui ainda.
stats-rating = Rating { $rating }
stats-rank = { $rank }º lugar na temporada
# OUTDATED stats-placing = ainda sem posição
stats-record = { $kind }: { $wins ->
    [1] { $wins } vitória
   *[other] { $wins } vitórias
  }, { $losses ->
    [1] { $losses } derrota
   *[other] { $losses } derrotas
  }
stats-unrated = { $rules }, amistosas
stats-computer = Contra { $level }
stats-winning = Vitórias seguidas: { $count } · recorde: { $best }
# OUTDATED stats-losing = Derrotas seguidas: { $count } · recorde: { $best ->
# OUTDATED     [1] { $best } vitória
# OUTDATED    *[other] { $best } vitórias
# OUTDATED   }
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
throws-key = Mesmo sem varetas viciadas, cerca de 1 número em 20 fica fora da faixa normal.

## Tournaments. Two names and a link share a line, so keep the lines of a round very short.

tournament-untitled = Torneio de Senet
# OUTDATED tournament-swiss = Todo mundo joga todas as rodadas, contra alguém de pontuação parecida.
# OUTDATED tournament-swiss-rounds = Todo mundo joga { $rounds ->
# OUTDATED     [1] uma rodada
# OUTDATED    *[other] até { $rounds } rodadas
# OUTDATED   }, contra alguém de pontuação parecida.
tournament-knockout = Perdeu uma partida, está fora.
tournament-nobody-yet = Ninguém se inscreveu ainda.
tournament-entrants = { $count ->
    [1] { $count } participante
   *[other] { $count } participantes
  }: { $names }
# OUTDATED tournament-how-it-starts = { $name } ou alguém da administração dá a largada, com { $fewest } a { $most } participantes. Senão, o torneio expira { $when }.
tournament-round = Rodada { $round } de { $rounds }
tournament-games-left = { $count ->
    [1] falta { $count } partida
   *[other] faltam { $count } partidas
  }
tournament-pairing = { $name } x { $other }
tournament-game = partida { $game }
tournament-beat = { $winner } venceu { $loser }
tournament-forfeited = { $winner } venceu { $loser } (W.O.)
# OUTDATED tournament-both-absent = { $name } e { $other } saíram
tournament-key-swiss = pontos, depois pontos dos oponentes
tournament-key-knockout = rodadas vencidas
tournament-note-bye = folga
tournament-note-left = saiu
tournament-note-absent = faltou
tournament-note-out = caiu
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
# OUTDATED tournament-own-absent = Você faltou a uma partida, então só volta a jogar se fizer a inscrição de novo.
tournament-own-out = Você perdeu e está fora deste torneio.
tournament-own-left = Você saiu do torneio.
# OUTDATED tournament-finished = Classificação final, após { $rounds ->
# OUTDATED     [1] uma rodada
# OUTDATED    *[other] { $rounds } rodadas
# OUTDATED   }
tournament-cancelled = O torneio foi cancelado.
# OUTDATED tournament-lapsed = Ninguém iniciou o torneio a tempo, e ele expirou.
tournament-call = { $name } e { $other }, a partida de vocês no torneio está pronta.
tournament-first-move = Faça a primeira jogada em até { $minutes ->
    [1] um minuto
   *[other] { $minutes } minutos
  }, ou você perde por W.O.
tournament-first-move-in-time = Faça a primeira jogada antes que seu tempo acabe, ou você perde por W.O.
tournament-champion = O título é de { $name }!
tournament-no-champion = O torneio terminou sem ninguém levar o título.
# OUTDATED tournament-created = Seu torneio está com inscrições abertas. Inscreva-se também se quiser jogar, e inicie quando todo mundo tiver entrado.
tournament-joined = Inscrição feita! Cada partida sua será anunciada neste canal ou em um tópico dele.
# OUTDATED tournament-joined-again = Você está de volta, a partir da próxima rodada.
# OUTDATED tournament-started = O torneio começou. Cada rodada começa sozinha quando a anterior termina.
tournament-confirm-leaving = Sair do torneio? Se estiver jogando uma partida dele, você a perde, e não dá para voltar. Seus resultados anteriores continuam valendo.
# OUTDATED tournament-confirm-cancelling = Cancelar o torneio? Ninguém leva o título. As partidas em que os dois lados já jogaram continuam, e as outras são anuladas.

## Settings, and being forgotten

settings-heading = Suas configurações
settings-saved = Configurações salvas
settings-auto-throw-on = As varetas são lançadas automaticamente.
settings-auto-throw-off = É você quem lança as varetas.
settings-style-tiles = O tabuleiro aparece com casas ilustradas.
settings-style-unicode = O tabuleiro aparece com emojis simples.
settings-style-text = O tabuleiro é descrito em texto, para leitores de tela.
settings-pings-on = Você recebe menções em desafios, na sua vez e nos resultados.
# OUTDATED settings-pings-off = Você nunca recebe menções.
settings-challenges-on = Outras pessoas podem desafiar você pelo nome.
settings-challenges-off = Ninguém pode desafiar você pelo nome.
settings-language-chosen = Falo português com você.
settings-language-automatic = Falo com você no idioma do seu Discord, se eu souber.
# OUTDATED forget-confirm = Com isso você desiste das suas partidas, sai dos desafios e torneios e apaga seu ID, nome, configurações, ratings e estatísticas em todos os servidores. Os resultados dos seus oponentes e as mensagens já postadas permanecem. As pausas entre desafios e as decisões da administração também, por um tempo, sem o seu nome. Não dá para desfazer.
forgotten = Pronto: não sei mais quem você é. Se quiser recomeçar do zero, é só voltar.
language-choose = Em que idioma devo falar com você?
cancelled = Nada foi alterado.

## Admins

admin-defaults = Se o desafio não disser outra coisa, aqui se joga o { $rules }, com { $time }.
admin-defaults-either = Se o desafio não disser outra coisa, aqui se joga o { $usual } ou o { $quick }, à escolha de quem aceita, com { $time }.
admin-language = Idioma das mensagens públicas aqui: { $language }.
admin-language-automatic = As mensagens de uma partida ficam no idioma que os jogadores têm em comum ou, se não houver, no do servidor.
admin-voided = A partida { $game } foi anulada. Ela não conta para ninguém.
admin-confirm-void = Anular a partida { $game }, em que { $winner } venceu { $loser }? Isso cancela a vitória, os pontos e qualquer mudança de rating. Não dá para desfazer.
admin-void-replayed = No torneio, essa partida é jogada de novo.
# OUTDATED admin-void-stands = Essa rodada do torneio já acabou, então lá o resultado continua valendo.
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
season-podium-empty = Ela terminou sem ninguém no ranking.

## Refusals: the cause, and what to do instead

apology = Desculpe, algo deu errado do meu lado. Suas partidas estão a salvo: tente de novo daqui a pouco.
trouble-busy = Estou com pedidos demais agora, e nada foi jogado. Tente de novo daqui a pouco.
trouble-not-shown = O Discord não exibiu minha resposta. { $command } mostra como está sua partida.
trouble-stopping = Precisei reiniciar antes de terminar. Tente de novo em um minuto.
refused-self = Não dá para se desafiar. Escolha outra pessoa ou experimente { $command }.
refused-bot = Outros bots não jogam Senet. Para jogar comigo, use { $command }.
refused-rated-computer = Partidas contra mim são amistosas. Tire a opção { $rated }.
refused-private-thread = Uma partida privada não pode ter tópico. Tire a opção { $private } ou { $thread }.
refused-unseen-here = Ninguém mais vê esta conversa, então ninguém poderia aceitar. Desafie a pessoa em um servidor ou nas mensagens diretas com ela, ou jogue comigo com { $command }.
refused-forced-private = Só você vê minhas respostas aqui, então ninguém poderia aceitar. Desafie a pessoa nas mensagens diretas com ela ou em um servidor que me adicionou. { $command } funciona aqui.
refused-unseen-by = { $name } não vê este canal. Faça o desafio em um canal em comum ou nas mensagens diretas entre vocês.
refused-closed = { $name } não está recebendo desafios, mas ainda pode desafiar você ou aceitar um desafio aberto.
refused-already-challenged = Você já desafiou { $name }. Espere a resposta ou cancele com { $command }.
# OUTDATED refused-paused = Seu último desafio a { $name } não deu em nada. Você pode mandar outro { $when }.
refused-too-many-challenges = Você tem { $limit } desafios pendentes, que é o limite. Cancele um antes; { $command } mostra a lista.
refused-too-many-games = { $name } tem { $limit } partidas em andamento, que é o limite. Uma precisa terminar antes.
refused-already-playing = Vocês já estão jogando a partida { $game } neste canal. Veja com { $command }.
# OUTDATED refused-own-challenge = Este desafio é seu, então outra pessoa precisa aceitar. Se você recusar, ele é cancelado.
refused-not-your-challenge = Este desafio é para outra pessoa. Crie o seu com { $command }.
refused-nothing-to-decline = Este desafio é aberto a qualquer pessoa, então não precisa recusar.
refused-not-open = Esse desafio não está mais aberto.
refused-opponent-gone = Essa pessoa saiu do Senet. Encontre outra com { $command }.
refused-banned = A administração baniu { $name } dos desafios e torneios deste servidor.
refused-no-game = Você não tem partida em andamento aqui. Comece uma com { $challenge } ou { $computer }.
# OUTDATED refused-game-elsewhere = Você não tem partida em andamento neste canal. Para trazer uma, use { $command } com o número dela:
refused-which-game = Qual partida? Informe o número na opção { $option }:
refused-no-such-game = Não existe partida { $game } aqui. Só dá para ver uma partida onde ela foi jogada; { $command } lista as suas.
refused-no-finished-game = Você ainda não terminou nenhuma partida aqui.
refused-unreadable = Desculpe, não consigo ler a partida { $game } e a deixei de lado. Ela não impede nada, então você pode começar outra.
refused-not-your-game = Esta partida é de outras duas pessoas. Comece a sua com { $command }.
# OUTDATED refused-other-conversation = A partida { $game } está em outra conversa. Jogue lá; { $command } funciona em qualquer lugar.
# OUTDATED refused-changed = A partida mudou nesse meio-tempo, então nada foi feito. { $command } mostra como ela está.
refused-not-accepted = A partida { $game } é um desafio que ainda não foi aceito.
refused-not-finished = A partida { $game } ainda não terminou.
refused-never-played = A partida { $game } foi um desafio que nunca foi aceito.
refused-over = A partida { $game } acabou. Comece outra com { $command }.
refused-already-void = A partida { $game } já foi anulada.
refused-not-your-turn = Não é sua vez: agora joga { $other }.
# OUTDATED refused-throw-first = Lance primeiro: { $command }.
refused-already-thrown = Você já lançou.
# OUTDATED refused-unreadable-step = Não entendi esse movimento. Informe uma casa de 1 a 30, ou duas, como 12-15.
# OUTDATED refused-no-such-step = Nenhum movimento válido corresponde a isso.
# OUTDATED refused-ambiguous = Isso pode ser mais de um movimento.
# OUTDATED refused-hint = Só há dicas contra o computador. Depois do fim, { $command } analisa qualquer partida.
# OUTDATED refused-too-long = Esta partida é longa demais para analisar: o limite é de { $limit } movimentos. { $command } ainda mostra tudo.
refused-still-busy = Ainda estou cuidando dos seus pedidos anteriores. Espere as respostas e tente de novo.
refused-busy = Estou com muitos pedidos agora. Tente de novo daqui a pouco.
# OUTDATED refused-puzzle-tried = Você já usou sua única chance nesse problema. Continue com { $command }.
# OUTDATED refused-puzzle-expired = Esse problema é de outro dia. { $command } mostra os de hoje.
# OUTDATED refused-server-only = Isso só existe em servidores, então não funciona em mensagens diretas.
refused-rating-per-season = O rating vale para a temporada inteira e todas as regras. Para um mês ou regras específicas, escolha { $wins } ou { $points }.
refused-month-with-season = Uma tabela cobre um mês ou uma temporada. Tire a opção { $period } ou { $season }.
refused-no-such-season = Este servidor está na temporada { $season }, então escolha uma de 1 a { $season }.
refused-needs-manage-server = Isso exige a permissão Gerenciar servidor.
refused-season-changed = A temporada mudou desde esse pedido, então nada foi feito.
refused-tournament-needs-server = Os torneios são jogados em um servidor do Discord que tenha me adicionado.
refused-tournament-cannot-post = Não posso postar neste canal, então não teria como anunciar as rodadas. Use outro, ou peça à administração que me deixe ver este canal e enviar mensagens nele.
refused-tournament-one-here = Este canal já tem um torneio. Veja com { $command }, ou crie o seu em outro canal.
refused-tournament-name = O nome de um torneio pode ter no máximo { $limit } caracteres.
# OUTDATED refused-tournament-rounds = No mata-mata, o número de rodadas depende de quantas pessoas jogam. Tire a opção { $option }.
# OUTDATED refused-tournament-none = Não há torneio neste canal. Crie um com { $command }.
refused-tournament-full = Este torneio está lotado: o limite é de { $limit } participantes.
refused-tournament-entered = Você já está neste torneio.
refused-tournament-not-entered = Você não está neste torneio.
# OUTDATED refused-tournament-left = Você saiu deste torneio, e não dá para voltar.
# OUTDATED refused-tournament-not-organiser = Só quem criou o torneio ou a administração pode iniciá-lo ou cancelá-lo.
refused-tournament-too-few = Um torneio precisa de pelo menos { $fewest } participantes. Espere mais gente se inscrever.
# OUTDATED refused-tournament-started = Este torneio já começou. Acompanhe com { $command }.
refused-tournament-over = Este torneio acabou. Crie outro com { $command }.
refused-unknown-press = Não conheço essa escolha. { $command } mostra sua partida de novo.
refused-unknown-command = Não conheço esse comando. { $command } mostra a lista.
refused-bad-option = A opção { $option } está faltando ou tem um valor inválido.

## Why a step is not allowed

illegal-none-at-home = Você não tem peça na base.
illegal-no-piece = Você não tem peça para mover na casa { $square }.
# OUTDATED illegal-split-count = Um peão anda exatamente { $short }, { $long } ou o total, { $total }.
# OUTDATED illegal-count = Uma peça anda o valor exato, que é { $count }.
illegal-forward-first = Uma peça só recua quando nenhuma pode avançar.
# OUTDATED illegal-never-backward = Nestas regras, os peões nunca recuam.
# OUTDATED illegal-already-moved = Esse peão já usou um dos valores deste lançamento.
# OUTDATED illegal-whole-throw = É preciso usar o lançamento todo, e depois desse movimento não daria.
# OUTDATED illegal-larger-count = Só dá para jogar um dos valores, então tem que ser o maior.

## What is in a piece's way. These also explain a pass to both players, so they address nobody.

bar-must-stop = A peça precisa cair exatamente na casa { $square }.
bar-exact-count = Para retirar da casa { $square }, o valor tem que ser exatamente { $count }.
# OUTDATED bar-first-row = Uma peça na fileira de cima impede a retirada.
# OUTDATED bar-below-start = Não dá para recuar além da casa 1.
# OUTDATED bar-own-piece = Há uma peça da mesma cor na casa { $square }.
bar-safe-square = A peça na { $square } está em uma casa segura.
bar-pair = O par em { $first }-{ $last } não pode ser atacado.
bar-block = A barreira em { $first }-{ $last } está no caminho.

## Descriptions of commands and their options: at most 100 characters each

about-senet = Jogue Senet, o jogo de corrida do Egito Antigo
about-senet-admin = Gerencie o Senet neste servidor
about-help = Primeira vez? Comece aqui
about-learn = Aprenda Senet em três minutos, jogando
# OUTDATED about-puzzle = Três problemas novos todo dia
about-lobby = Ache uma partida para jogar ou assistir
about-challenge = Desafie alguém ou abra um desafio
about-computer = Jogue contra o computador
about-throw = Lance as varetas
about-move = Mova uma peça
# OUTDATED about-board = Mostre seu tabuleiro de novo, aqui
about-resign = Desista da partida ou cancele um desafio
# OUTDATED about-hint = Peça uma dica, contra o computador
# OUTDATED about-review = Sorte e habilidade em uma partida terminada
# OUTDATED about-replay = Reveja uma partida passo a passo
# OUTDATED about-leaderboard = Quem joga melhor neste servidor
# OUTDATED about-stats = O rating e os resultados de alguém
# OUTDATED about-games = As partidas de alguém
about-settings = Veja ou mude suas configurações
about-forget-me = Apague tudo o que está salvo sobre você
about-rules = Leia as regras
# OUTDATED about-defaults = Veja ou defina as regras, o relógio e o idioma padrão daqui
about-void = Anule uma partida, mesmo que já terminada
about-hide = Oculte alguém dos rankings, ou mostre de novo
about-season = Inicie uma nova temporada de ratings
# OUTDATED about-ban = Barre alguém dos desafios e torneios daqui, ou libere de novo
# OUTDATED about-tournament = Organize um torneio neste canal
# OUTDATED about-tournament-create = Abra as inscrições de um torneio
# OUTDATED about-tournament-start = Encerre as inscrições e inicie a primeira rodada
# OUTDATED about-tournament-standings = A rodada, a classificação e a sua partida
about-tournament-leave = Saia do torneio
# OUTDATED about-tournament-cancel = Cancele o torneio
# OUTDATED option-opponent = Contra quem jogar (padrão: qualquer pessoa)
# OUTDATED option-rules = Quais regras
# OUTDATED option-points = Até quantos pontos vai a disputa (uma rodada vale cerca de 4)
# OUTDATED option-clock = Quanto tempo cada lado tem
# OUTDATED option-rated = Se conta para os rankings (padrão: sim)
# OUTDATED option-thread = Jogar em um tópico próprio
# OUTDATED option-private = Só você vê a partida
# OUTDATED option-level = Nível de dificuldade (padrão: Escriba)
# OUTDATED option-game = Qual partida, se você tiver várias
# OUTDATED option-game-required = Qual partida
# OUTDATED option-game-latest = Qual partida (padrão: sua última)
# OUTDATED option-piece = A casa da peça, como 12, ou o movimento, como 12-15
# OUTDATED option-by = Critério do ranking
# OUTDATED option-period = Quais partidas contam
# OUTDATED option-rules-counted = Contar só estas regras
# OUTDATED option-season = Número de uma temporada anterior
# OUTDATED option-whose = De quem (padrão: você)
# OUTDATED option-player = Qual pessoa
option-auto-throw = Lançar as varetas automaticamente
# OUTDATED option-style = Como o tabuleiro aparece na sua vez
option-pings = Receber menções em desafios, na sua vez e nos resultados
option-challenges = Deixar que desafiem você pelo nome
# OUTDATED option-language = O idioma do que só você vê
# OUTDATED option-server-language = O idioma das mensagens públicas
# OUTDATED option-hidden = False mostra a pessoa de novo
# OUTDATED option-banned = False libera a pessoa de novo
# OUTDATED option-format = Formato do torneio (padrão: Suíço)
# OUTDATED option-tournament-rules = Quais regras (padrão: Rápido)
# OUTDATED option-tournament-clock = Quanto tempo cada lado tem (padrão: 5 minutos). Com dias, vira uma liga
# OUTDATED option-rounds = Quantas rodadas tem o suíço (padrão: o bastante para definir quem vence)
# OUTDATED option-name = Nome do torneio
choice-swiss = Suíço
choice-knockout = Mata-mata
choice-rating = rating
choice-wins = vitórias
choice-points = pontos
# OUTDATED choice-season = a temporada
choice-automatic = automático
choice-month = este mês

## The terminal. $learn, $help, $quit and $resign are words to type.

terminal-welcome = Senet: leve suas peças da casa 1 à 30 e retire-as do tabuleiro.
    Digite { $learn } para as lições, { $help } para saber mais ou { $quit } para sair. Você também pode digitar qualquer palavra entre [colchetes].
terminal-resuming = Retomando a partida { $game }. Digite { $resign } para desistir.
terminal-goodbye = Está tudo salvo em { $file }. O mesmo comando retoma uma partida em andamento.
terminal-saved = Salvo como { $file }
terminal-not-saved = Não foi possível salvar { $file }: { $error }
terminal-throw = Enter para lançar
# OUTDATED terminal-move = Sua jogada (uma letra, ou um movimento como 12-15)
terminal-continue = Enter para continuar
terminal-next = E agora
