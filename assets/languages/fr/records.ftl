record_score = Batailles contre l’ordinateur : { wins_and_losses }.
record_abandoned = Abandons : { $games }
record_accuracy = Précision en carrière : { $accuracy } % sur { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
}
record_streak = Série de victoires : { $now } en cours, { $best } au mieux
record_against = Contre { rank.the } : { wins_and_losses }
record_by_mode = { $mode ->
    [missions] Missions : { wins_and_losses }
    [hunts] Chasses : { $wins ->
        [one] { $wins } terminée
       *[other] { $wins } terminées
    }, { $losses ->
        [one] { $losses } abandonnée
       *[other] { $losses } abandonnées
    }
    [one_screen] Sur le même écran : { wins_and_losses }
   *[network] En réseau : { wins_and_losses }
}
record_head_to_head = Face à { $name } : { wins_and_losses }
record_by = { $measure ->
    [time] en temps
    [accuracy] en précision
   *[shots] en tirs
}
record_game_number = (partie { $number })
record_high_scores = Records : vos meilleures victoires sans aide, par variante et par adversaire :
record_no_high_score = Pas encore de victoire sans aide.
record_history = Vos parties, les plus récentes d’abord :
record_no_history = Aucune partie terminée.
record_ending = { $ending ->
    [won] victoire
    [lost] défaite
    [surrendered] capitulation
   *[abandoned] abandon
}
record_shots = { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
}
record_per_cent = { $figure } %
record_assisted = (avec aide)

record_contents = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}, { $battles ->
    [one] { $battles } partie en cours
   *[other] { $battles } parties en cours
} et { $patterns ->
    [one] { $patterns } formation
   *[other] { $patterns } formations
}
record_nothing_new = Vous avez déjà toutes les parties et formations contenues dans { $path }.
record_restored = { $is_stored ->
    [yes] { $has_progress ->
        [yes] Restauration de { record_contents }, avec étoiles, chasses, énigmes ou grade, depuis { $path }
       *[no] Restauration de { record_contents } depuis { $path }
    }
   *[no] { $has_progress ->
        [yes] Lecture de { record_contents }, avec étoiles, chasses, énigmes ou grade, depuis { $path }, mais l’enregistrement est encore impossible.
       *[no] Lecture de { record_contents } depuis { $path }, mais l’enregistrement est encore impossible.
    }
}
record_cut_short = Ce n’est pas tout : relancez la restauration pour le reste.
record_players = { $are_new ->
    [yes] Profils ajoutés : { $names }.
   *[no] Profils reconnus : { $names }.
}
record_known_as = { $there } sous le nom { $here }

record_way_to_rank = Encore { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} sur { rank.the }
record_highest_rank = Le plus haut grade
record_how_rank_comes = Trois victoires sur un adversaire, ou sur plus fort, vous valent son grade. Une victoire avec indice ou probabilités ne compte pas.
record_rank = Votre grade : { rank }.
record_next_rank = Le suivant demande encore { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} sur { rank.the }.
record_new_battle = Une bataille avec vos dernières règles
record_measure = { $measure ->
    [time] temps
    [accuracy] précision
   *[shots] tirs
}
record_promoted = Nouveau grade : { rank }
record_first_win = Première victoire sur { rival }
record_new = Nouveau record : { $measures }
record_ready_for = Vous pouvez défier { rank.the } : "opponent { $rank }".
record_honour = { $honour } !
record_own_handicap = votre avantage : { $aids }
record_their_handicap = avantage pour { $name } : { $aids }
