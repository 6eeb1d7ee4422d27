voyage_title = Travesía
voyage_danger = peligro { $danger }
voyage_hull = Casco { $hull }
voyage_stop_of = escala { $stop } de { $stops }
voyage_explained = { $name }: { $sentence }
voyage_stop_kind = { $kind ->
    [dock] Dique
    [workshop] Taller
   *[depot] Almacén
}
voyage_waters = { $islands ->
    [yes] { $size } con islas, barcos de { $lengths }
   *[no] { $size }, barcos de { $lengths }
}
voyage_doctrine = Doctrina: { $sentence }
voyage_hazard = Amenaza, { $hazard }
voyage_bounty = Botín, { $stores }
voyage_reward = Premio, { $reward }
voyage_store = { $store ->
    [barrage] Bombardeo
    [strike] Avión
    [torpedo] Torpedo
    [broadside] Andanada
    [sonar] Sonar
   *[count] Recuento
}
voyage_supply = { voyage_store } × { $count }
voyage_count_about = Cuenta las casillas de barco de una fila o columna.
voyage_repair = Reparar { $hull }
voyage_repair_about = Devuelve al instante hasta { $hull } de casco.

voyage_begun = El { $flagship } zarpa con peligro { $danger }.
voyage_repeat = Ya navegaste por estos mares, así que esta travesía no puede ser récord.
voyage_resumed = De nuevo a bordo del { $flagship }, con peligro { $danger }, en la { $stop }.
voyage_flagship_state = El { $flagship } tiene { $hull } de casco, de un máximo de { $most }.
voyage_choose_stop = { $sea }, { $stop }. Elige con «sail N»:
voyage_choose_reward = Elige un premio con «take N»:
voyage_prompt_stop = Elige tu próxima escala.
voyage_prompt_reward = Elige un premio.
voyage_leg = Escala { $stop }, { $sea }:
voyage_leads_to = Lleva a { $stops }.
voyage_arrival = { $stop }: { $waters }.
voyage_taken = Tu premio: { $reward }.
voyage_afloat = A flote: { $ships }.
voyage_hunt_won = { $lost ->
    [0] Flota hundida, sin perder casco.
   *[other] Flota hundida, a costa de { $lost } de casco.
}
voyage_attack_result = { voyage_store }: { $result }.
voyage_bounty_won = Tu botín: { $stores }.
voyage_harbour_won = El puerto repara hasta { $hull } de casco.

voyage_news_free = Ese fallo salió gratis.
voyage_news_dearer = Ese fallo costó 1 más de casco.
voyage_news_repaired = Se repara hasta { $hull } de casco.
voyage_news_bearing = El anillo de { $cell } tiene barco { $ways }.
voyage_quarter = { $way ->
    [n] al norte
    [e] al este
    [s] al sur
   *[w] al oeste
}
voyage_news_range = { $range ->
    [0] En { $cell } hay barco.
   *[other] La distancia desde { $cell } es { $range }.
}
voyage_news_way = { $way ->
    [horizontal] El barco de { $cell } va en horizontal.
   *[vertical] El barco de { $cell } va en vertical.
}
voyage_news_skipped = { $hit ->
    [yes] El proyectil rebota hasta { $cell }: tocado.
   *[no] El proyectil rebota hasta { $cell }: agua.
}
voyage_news_granted = Tienes un recurso nuevo: { voyage_store }.
voyage_line_name = { $row ->
    [yes] fila { $line }
   *[no] columna { $line }
}
voyage_total = { $cells ->
    [0] No quedan casillas de barco en la { voyage_line_name }.
    [one] Queda { $cells } casilla de barco en la { voyage_line_name }.
   *[other] Quedan { $cells } casillas de barco en la { voyage_line_name }.
}
voyage_sighted = { $count ->
    [0] No hay barcos cerca.
   *[other] Hay barco en { $cells }.
}

voyage_won = Vences al último oficial con { $hull } de casco y ganas la travesía.
voyage_lost = Te quedas sin casco, y la travesía termina en la escala { $stop }.
voyage_given_up = Pones rumbo a casa, y la travesía termina en la escala { $stop }.
voyage_visit_hull = { $repaired ->
    [0] daños: { $lost }
   *[other] daños: { $lost }, reparación: { $repaired }
}
voyage_account = Zarpaste con { $start } de casco. Los fallos costaron { $lost }, y las reparaciones devolvieron { $repaired }.
voyage_danger_opened = Peligro { $danger } disponible
voyage_best = Nuevo récord
voyage_best_line = Récord: { $best }
voyage_result = { $won ->
    [yes] ganada con { $hull } de casco
   *[no] perdida en la escala { $stop }
}
voyage_mark_assisted = con ayuda
voyage_mark_repeat = mares ya navegados
voyage_record = { $voyages ->
    [0] 9 cacerías, un casco
   *[other] Ganadas: { $wins } de { $voyages }
}
voyage_share = Batalla naval, travesía: { $result }

voyage_assisted = Esta travesía cuenta ahora como jugada con ayuda, y no puede ser récord.
voyage_advice_sail = La escala { $number }, { $stop }, es la que más vale, contando lo que puede venir después.
voyage_advice_take = Lo que más casco debería ahorrar: { $reward }.
voyage_advice_shot = { $price ->
    [0] Dispara a { $cell }: ahí fallar es gratis, y hay { $chance } de probabilidad de acertar.
   *[other] Dispara a { $cell }: tiene { $chance } de probabilidad, y en ninguna arriesgas menos casco.
}
voyage_advice_store = Ahora todo disparo sería a ciegas. Mejor un recurso: { $aim }, que abarca { $cells } casillas de barco en promedio.
voyage_aim_count = recuento de la { voyage_line_name }
voyage_tip = { $tip ->
    [harbour] Gana nueve cacerías antes de quedarte sin casco. Nadie te apunta: solo tus fallos cuestan casco.
    [first_shot] Lee la doctrina, que siempre se cumple, y dispara donde deje más sitio. Acertar es gratis.
    [ring] El número es la distancia a la casilla de barco intacta más cercana. Hay una en ese anillo.
    [crossing] Dos anillos se cruzan, y un barco ahí explicaría los dos. Prueba un cruce.
    [wound] Un barco tocado sigue en horizontal o en vertical: prueba el lado con más sitio.
    [search] No quedan anillos. Dispara donde la doctrina deje más sitio: ahí un fallo despeja más.
    [reward] Una mejora sirve en todas las cacerías que quedan. Reparar sirve una vez, al instante.
    [route] Una amenaza encarece la cacería y da un botín de recursos. Mira más allá: no todas las escalas se conectan.
   *[stores] Fallar con un recurso no cuesta nada: gasta uno en vez de disparar a ciegas.
}
voyage_review_title = Análisis de la escala { $stop }
voyage_review_store = Un recurso no arriesga casco: { $aim }.
voyage_review_free = Fallar en { $cell } era gratis, y había { $chance } de probabilidad de acertar.
voyage_review_best = La probabilidad en { $cell } era de { $chance }, de lo más seguro que había.
voyage_review_wasted = En { $cell } no podía haber barco. La probabilidad en { $best_cell } era de { $best }.
voyage_review_cheaper = La probabilidad en { $cell } era de { $chance }. En { $best_cell } era de { $best }, y fallar costaba menos.
voyage_review_compared = La probabilidad en { $cell } era de { $chance }, y en { $best_cell }, de { $best }.
voyage_review_cost = Esta cacería costó { $lost } de casco.
voyage_review_flawless = Cada disparo fue de lo más seguro que había.
voyage_review_waste = Tus disparos arriesgaron { $hull } de casco de más, frente a las mejores opciones.

voyage_rule_goal = Una travesía son nueve cacerías por tres mares. Nadie te apunta, pero cada fallo cuesta 1 de casco, y sin casco se acaba la travesía. Acertar es gratis.
voyage_rule_range = Un fallo da la distancia: los pasos, por filas y columnas, hasta la casilla de barco intacta más cercana. Hay un barco en el anillo a esa distancia, y ninguno dentro.
voyage_rule_stops = Cada escala muestra su mapa, su flota, sus premios y su doctrina, que la flota siempre cumple. Una amenaza hace la escala más difícil y da un botín de recursos.
voyage_rule_rewards = Al ganar, elige un premio: una reparación, una mejora permanente o recursos. Cada recurso se usa una vez, y sus fallos no cuestan ni dicen nada.
voyage_rule_commands = Escribe «sail N» o «take N» para elegir, una casilla para disparar y «use STORE …» para gastar un recurso. «chart» muestra lo que queda por delante, y «board», tu situación.

voyage_none_on_view = eso solo sirve en una travesía: «voyage» empieza o retoma una
voyage_on_view = eso solo sirve en una batalla, y hay una travesía en juego: «new» empieza una batalla y guarda la travesía
voyage_sail_first = falta elegir la próxima escala: «sail 1» elige la primera
voyage_hunt_first = hay una cacería en curso: hunde antes su flota
voyage_take_first = falta elegir un premio: «take 1» elige el primero
voyage_is_over = esta travesía terminó: «voyage» empieza otra
voyage_no_such_stop = { $stops ->
    [1] el único camino es «sail 1»
   *[other] no existe esa escala: elige de 1 a { $stops }
}
voyage_no_such_reward = no existe ese premio: elige de 1 a { $rewards }
voyage_no_store = { $store ->
    [count] no tienes recuento: los recursos llegan como premio o botín
   *[other] no tienes { weapon }: los recursos llegan como premio o botín
}
voyage_not_a_store = { $input } no es un recurso: elige { $stores }
voyage_nothing_to_count = en la { voyage_line_name } no queda nada que contar: elige una línea con agua sin explorar
voyage_uncharted = con ese código no se puede trazar una travesía: prueba otro
voyage_elsewhere = esa travesía está abierta en otra copia del programa: juégala allí o cierra esa copia
voyage_no_such_danger = no existe el peligro { $danger }: elige de 1 a { $most }
voyage_danger_locked = el peligro { $danger } se desbloquea al ganar con peligro { $below }: el mayor disponible es el { $open }
voyage_flagship_locked = el { $flagship } se consigue con { $needs } estrellas de la campaña, y tienes { $stars }
voyage_nothing_to_review = { $hunts ->
    [0] aún no ha terminado ninguna cacería de esta travesía
   *[other] esa cacería no ha terminado: la última que se puede analizar es la de la escala { $hunts }
}
voyage_mistyped_code = { $input } no es un código de travesía: tiene un carácter erróneo, así que compáralo con el que te dieron
voyage_not_a_code = { $input } no es un código de travesía, que tiene { $length } letras y cifras, ni un buque insignia, que son { $flagships }
