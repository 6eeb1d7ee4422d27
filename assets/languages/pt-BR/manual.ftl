manual_no_return_fire = Ninguém revida.
manual_opener = { $who ->
    [you] Você atira primeiro.
    [enemy] O inimigo atira primeiro.
   *[named] { $name } atira primeiro.
}
manual_host_opens = { $opener ->
    [first] Quem convidou atira primeiro.
    [second] Quem recebeu o convite atira primeiro.
   *[toss] O cara ou coroa decide quem começa.
}
manual_land = Navios e tiros, só na água.
manual_rings = Os passos seguem linhas e colunas, inclusive por terra. A água mais próxima é marcada como vazia, e o anel de casas àquela distância fica até você acertar uma delas.
manual_lie = Os navios ficam na horizontal ou na vertical.
manual_cells = { LETTERS() ->
    [columns] Cada casa tem a letra da coluna e o número da linha: B3 é a terceira da segunda coluna.
   *[rows] Cada casa tem a letra da linha e o número da coluna: B4 é a quarta da segunda linha.
}
manual_heading = { $topic }:
manual_usage = Uso: { $syntax }
manual_init = { LETTERS() ->
    [columns] SIZE vai de 6 a 15, ou indica colunas e linhas, como em 10x14. A primeira palavra de cada grupo é o padrão.
   *[rows] SIZE vai de 6 a 15, ou indica linhas e colunas, como em 10x14. A primeira palavra de cada grupo é o padrão.
}
manual_own_fleet = A sua própria: até 20 navios, de 1 a 5 casas cada.
manual_fixed_salvo = Um número fixo de tiros por turno, de 2 a 9, não importa o que esteja à tona.
manual_example = Por exemplo: { $example }
manual_aliases = Também: { $words }
manual_starting = Iniciar uma partida
manual_progress = A campanha e a caçada do dia
manual_voyage = A viagem
manual_puzzles = Batalha naval solo
manual_people = Pessoas
manual_network = Em rede
manual_deploying = Posicionamento
manual_fighting = Na batalha
manual_weapons = Armas, com arsenal
manual_coaching = O treinador
manual_records = Histórico
manual_other = Outros

manual_opponents = Oponentes, com a média de tiros de cada um para afundar a frota clássica:
manual_players = Jogadores:
manual_rule_set = { $name }: { $rules }
manual_rule_sets = Seus modos:
manual_no_rule_set = Você ainda não tem modos próprios: “rules save NAME” guarda as regras desta partida.
manual_presets = Modos prontos:
manual_pattern = { $name }  (para { $rules })  { $layout }
manual_patterns = Formações:
manual_no_pattern = Ainda não há formação salva: “pattern save NAME” guarda sua disposição.
manual_setting = { $about } ({ $allowed })
manual_relay = Ajuda dois computadores a se conectar (default, off ou um endereço)
