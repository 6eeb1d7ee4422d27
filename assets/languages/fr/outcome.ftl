outcome_begins_at_one_screen = La bataille commence, flottes cachées, et { $name } tire en premier.
outcome_begins = { $you_open ->
    [yes] La bataille contre { rival } commence, et vous tirez en premier.
   *[no] La bataille contre { rival } commence, et l’ennemi tire en premier.
}
outcome_you_lead = Vous menez { $more }–{ $fewer }.
outcome_you_trail = L’adversaire mène { $more }–{ $fewer }.
outcome_leads = { $name } mène { $more }–{ $fewer }.
outcome_level = Le score est de { $wins }–{ $wins }.
outcome_sank_flagship = Vous avez coulé { ship.the } que commandait { rival }, et les autres amènent leur pavillon.
outcome_lost_flagship = Votre { ship } a coulé, et la mission avec.
outcome_held_out = Vous avez tenu jusqu’au bout contre { rival }.
outcome_out_of_turns = L’ennemi s’échappe après { turn_count }.
outcome_gave_up = Vous avez renoncé après { turn_count }.
outcome_sank_all = Vous avez coulé tous les navires en { turn_count } ({ $time }).
outcome_took_over = Après la relève, vous avez vaincu { rival } en { turn_count } ({ $time }).
outcome_one_surrendered = Après { $time } de jeu, { $loser } a capitulé devant { $victor }.
outcome_one_sank = En { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
} ({ $time }), { $victor } a coulé la flotte commandée par { $loser }.
outcome_forfeit = Après { $time } de jeu, { rival } perd par forfait.
outcome_rival_surrendered = Après { $time } de jeu, { rival } a capitulé.
outcome_you_sank = Vous avez vaincu { rival } en { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
} ({ $time }).
outcome_you_surrendered = Vous avez capitulé devant { rival } après { $time } de jeu.
outcome_rival_sank = { rival_title } a coulé votre flotte en { $shots ->
    [one] { $shots } tir
   *[other] { $shots } tirs
} ({ $time }).
outcome_winner = La victoire revient à { $name } !
outcome_result = { $won ->
    [yes] Vous avez gagné !
   *[no] Vous avez perdu.
}
outcome_seal_matches = Cela correspond au sceau du début : les navires ennemis n’ont jamais bougé.
outcome_fair = La flotte ennemie correspond à son sceau du début : ses navires n’ont jamais bougé.
outcome_seal_differs = cela ne correspond pas au sceau du début.
outcome_unfair = La flotte ennemie ne correspond pas à son sceau du début.
outcome_accuracy = Votre précision était de { $now } %.
outcome_accuracy_same = Votre précision était de { $now } %, comme dans votre partie précédente avec ces règles.
outcome_accuracy_changed = { $is_up ->
    [yes] Votre précision monte à { $now } %, contre { $before } % dans votre partie précédente avec ces règles.
   *[no] Votre précision descend à { $now } %, contre { $before } % dans votre partie précédente avec ces règles.
}
