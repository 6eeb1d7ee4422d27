sailing_hull = Casco { $hull } de { $most }
sailing_flagship = Tu buque insignia
sailing_surrender = La travesía termina aquí y cuenta como perdida.

sailing_sea = { $cleared ->
    [yes] Mar { $number } · superado
   *[no] Mar { $number }
}
sailing_sea_before = Mar anterior
sailing_sea_after = Mar siguiente
sailing_harbour_label = Puerto
sailing_here = Estás aquí
sailing_harbour = Puerto: tu buque insignia, peligro y código
sailing_place = Escala { $number }, { $name }
sailing_legend = { $kind ->
    [dock] Gran reparación
    [workshop] Más mejoras
   *[depot] Más recursos
}
sailing_legend_hazard = Amenaza

sailing_tab = { $number } { $name }
sailing_sail = Poner rumbo
sailing_next_stop = Elige una escala
sailing_doctrine = Doctrina
sailing_bounty = Botín: { $stores }
sailing_rewards = Gana y elige uno
sailing_last_stop = Si vences aquí, ganas la travesía.

sailing_code = Código
sailing_copy_code = Copiar
sailing_code_about = Quien tenga este código navegará los mismos mares.
sailing_friends_code = Código recibido
sailing_use_code = Usar

sailing_hunt_won = Cacería ganada
sailing_choose_reward = Elige un premio
sailing_take = Elegir { $number }: { $reward }
sailing_kind_repair = Ahora
sailing_kind_refit = Mejora
sailing_kind_stores = Recursos
sailing_repair = { $gain ->
    [0] Tu casco ya está entero.
   *[other] Tu casco pasa de { $from } a { $to } al instante.
}

sailing_price = { $even ->
    [yes] El próximo fallo cuesta { $most }
   *[no] El próximo fallo cuesta de { $least } a { $most }
}
sailing_officers_doctrine = Doctrina { rank.of }
sailing_hazard_ended = { $hazard }: sin efecto.
sailing_enemy_fleet = Flota enemiga
sailing_kit = Recursos y mejoras
sailing_times_left = { $left ->
    [0] Ya se agotó en esta cacería.
    [one] Puede actuar una vez más en esta cacería.
   *[other] Puede actuar { $left } veces más en esta cacería.
}
sailing_free = { $short ->
    [yes] 0
   *[no] gratis
}
sailing_gained = { $short ->
    [yes] +{ $hull }
   *[no] +{ $hull } casco
}
sailing_paid = { $short ->
    [yes] −{ $hull }
   *[no] −{ $hull } casco
}
sailing_legend_range = Pasos a la casilla de barco intacta más cercana
sailing_legend_water = Más cerca: solo agua
sailing_legend_crossing = Cruce de dos anillos

sailing_grading = Evaluando los disparos…
sailing_move = Jugada { $number } de { $moves }
sailing_move_before = Jugada anterior
sailing_move_after = Jugada siguiente
sailing_ended = { $won ->
    [yes] Travesía ganada
   *[no] Travesía perdida
}
sailing_account = Dónde perdiste casco. Pulsa una escala para analizarla
sailing_next_danger = Peligro { $danger }
