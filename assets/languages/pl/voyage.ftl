voyage_title = Rejs
voyage_danger = poziom { $danger }
voyage_hull = Kadłub { $hull }
voyage_stop_of = etap { $stop } z { $stops }
voyage_explained = { $name }: { $sentence }
voyage_stop_kind = { $kind ->
    [dock] Dok
    [workshop] Warsztat
   *[depot] Skład
}
voyage_waters = { $islands ->
    [yes] { $size } z wyspami, okręty: { $lengths }
   *[no] { $size }, okręty: { $lengths }
}
voyage_doctrine = Doktryna: { $sentence }
voyage_hazard = Zagrożenie, { $hazard }
voyage_bounty = Premia, { $stores }
voyage_reward = Nagroda, { $reward }
voyage_store = { $store ->
    [barrage] Nawała
    [strike] Nalot
    [torpedo] Torpeda
    [broadside] Kanonada
    [sonar] Sonar
   *[count] Zwiad
}
voyage_supply = { voyage_store } × { $count }
voyage_count_about = Liczy pola okrętów w jednym wierszu lub kolumnie.
voyage_repair = Naprawa { $hull }
voyage_repair_about = Od razu przywraca maks. { $hull } pkt kadłuba.

voyage_begun = { $flagship } wypływa w rejs na poziomie { $danger }.
voyage_repeat = Znasz już te morza, więc ten rejs nie może być rekordem.
voyage_resumed = { $flagship } znów wita cię na pokładzie: poziom { $danger }, { $stop }.
voyage_flagship_state = { $flagship } ma { $hull } z { $most } pkt kadłuba.
voyage_choose_stop = { $sea }, { $stop }. Wybierz przez „sail N”:
voyage_choose_reward = Wybierz nagrodę przez „take N”:
voyage_prompt_stop = Wybierz następny etap.
voyage_prompt_reward = Wybierz nagrodę.
voyage_leg = Etap { $stop }, { $sea }:
voyage_leads_to = Prowadzi do { $stops }.
voyage_arrival = { $stop }: { $waters }.
voyage_taken = Twoja nagroda: { $reward }.
voyage_afloat = Na wodzie: { $ships }.
voyage_hunt_won = { $lost ->
    [0] Flota zatopiona, a kadłub nie ucierpiał.
   *[other] Flota zatopiona kosztem { $lost } pkt kadłuba.
}
voyage_attack_result = { voyage_store }: { $result }.
voyage_bounty_won = Twoja premia: { $stores }.
voyage_harbour_won = Port naprawia maks. { $hull } pkt kadłuba.

voyage_news_free = To pudło było darmowe.
voyage_news_dearer = To pudło kosztowało o 1 pkt kadłuba więcej.
voyage_news_repaired = Naprawiono maks. { $hull } pkt kadłuba.
voyage_news_bearing = Na kręgu wokół { $cell } jest okręt na { $ways }.
# In the locative, as it follows "na".
voyage_quarter = { $way ->
    [n] północy
    [e] wschodzie
    [s] południu
   *[w] zachodzie
}
voyage_news_range = { $range ->
    [0] Na { $cell } jest okręt.
   *[other] Dystans od { $cell } wynosi { $range }.
}
voyage_news_way = { $way ->
    [horizontal] Okręt na { $cell } leży poziomo.
   *[vertical] Okręt na { $cell } leży pionowo.
}
voyage_news_skipped = { $hit ->
    [yes] Pocisk rykoszetuje w { $cell }: trafiony.
   *[no] Pocisk rykoszetuje w { $cell }: pudło.
}
voyage_news_granted = Masz nowy zapas: { voyage_store }.
# In the locative, as it follows "w".
voyage_line_name = { $row ->
    [yes] wierszu { $line }
   *[no] kolumnie { $line }
}
voyage_total = { $cells ->
    [0] W { voyage_line_name } nie zostało żadne pole okrętu.
    [one] W { voyage_line_name } zostało { $cells } pole okrętu.
    [few] W { voyage_line_name } zostały { $cells } pola okrętów.
    [many] W { voyage_line_name } zostało { $cells } pól okrętów.
   *[other] W { voyage_line_name } zostało { $cells } pola okrętu.
}
voyage_sighted = { $count ->
    [0] W pobliżu nie ma okrętu.
    [one] Na { $cells } jest okręt.
    [few] Na { $cells } są okręty.
    [many] Na { $cells } są okręty.
   *[other] Na { $cells } są okręty.
}

voyage_won = Pokonujesz ostatniego oficera, mając { $hull } pkt kadłuba, i wygrywasz rejs.
voyage_lost = Kadłub nie wytrzymał i rejs kończy się na etapie { $stop }.
voyage_given_up = Zawracasz do domu i rejs kończy się na etapie { $stop }.
voyage_visit_hull = { $repaired ->
    [0] stracono { $lost } pkt kadłuba
   *[other] stracono { $lost } pkt kadłuba, naprawiono { $repaired }
}
voyage_account = Na starcie kadłub miał { $start } pkt. Pudła kosztowały { $lost }, a naprawy przywróciły { $repaired }.
voyage_danger_opened = Odblokowano poziom { $danger }
voyage_best = Nowy rekord
voyage_best_line = Rekord: { $best }
voyage_result = { $won ->
    [yes] wygrany, kadłub { $hull }
   *[no] przegrany na etapie { $stop }
}
voyage_mark_assisted = z pomocą
voyage_mark_repeat = znane morza
voyage_record = { $voyages ->
    [0] 9 obław, jeden kadłub
   *[other] Wygrane: { $wins } z { $voyages }
}
voyage_share = Statki, rejs: { $result }

voyage_assisted = To teraz rejs z pomocą, więc nie może być rekordem.
voyage_advice_sail = Z myślą o dalszej drodze najlepiej wybrać nr { $number }: { $stop }.
voyage_advice_take = Kadłub najlepiej ochroni ta nagroda: { $reward }.
voyage_advice_shot = { $price ->
    [0] Strzel w { $cell }: pudło jest tam darmowe, a szansa to { $chance }.
   *[other] Strzel w { $cell }: szansa to { $chance } i nigdzie nie ryzykujesz mniej.
}
voyage_advice_store = Każdy strzał to teraz zgadywanie. Lepszy ruch to { $aim }: w zasięgu jest około { $cells } pola okrętu.
voyage_aim_count = zwiad w { voyage_line_name }
voyage_tip = { $tip ->
    [harbour] Wygraj dziewięć obław, nim stracisz kadłub. Nikt do ciebie nie celuje: szkodzą ci tylko własne pudła.
    [first_shot] Doktryna zawsze mówi prawdę. Strzelaj tam, gdzie zostawia najwięcej miejsca. Trafienia są darmowe.
    [ring] Liczba to dystans do najbliższego nietrafionego pola okrętu. Leży ono na tym kręgu.
    [crossing] Dwa kręgi się przecinają, a jeden okręt wyjaśniłby oba. Strzel w przecięcie.
    [wound] Trafiony okręt leży poziomo lub pionowo. Spróbuj tam, gdzie ma najwięcej miejsca.
    [search] Nie ma już kręgów. Strzelaj tam, gdzie doktryna zostawia najwięcej miejsca: pudło sporo wyjaśni.
    [reward] Ulepszenie działa w każdej kolejnej obławie. Naprawa pomaga raz, za to od razu.
    [route] Zagrożenie utrudnia obławę, ale daje premię w zapasach. Planuj: nie z każdego etapu dopłyniesz wszędzie.
   *[stores] Pudła z zapasów są darmowe, więc użyj zapasu, gdy strzał byłby zgadywaniem.
}
voyage_review_title = Analiza etapu { $stop }
voyage_review_store = Zapas nie naraża kadłuba: { $aim }.
voyage_review_free = Pudło na { $cell } było darmowe, a szansa wynosiła { $chance }.
voyage_review_best = Szansa na { $cell } wynosiła { $chance }, trudno o bezpieczniejszy strzał.
voyage_review_wasted = Na { $cell } nie mogło być okrętu. Szansa na { $best_cell } wynosiła { $best }.
voyage_review_cheaper = Szansa na { $cell } wynosiła { $chance }. Na { $best_cell } było to { $best }, a pudło kosztowało mniej.
voyage_review_compared = Szansa na { $cell } wynosiła { $chance }, a na { $best_cell } – { $best }.
voyage_review_cost = Ta obława kosztowała { $lost } pkt kadłuba.
voyage_review_flawless = Każdy strzał był możliwie najbezpieczniejszy.
voyage_review_waste = Najbezpieczniejsze strzały zmniejszyłyby ryzyko o { $hull } pkt kadłuba.

voyage_rule_goal = Rejs to dziewięć obław na trzech morzach. Nikt do ciebie nie celuje, ale każde pudło kosztuje 1 pkt kadłuba, a przy zerze rejs się kończy. Trafienia są darmowe.
voyage_rule_range = Pudło podaje dystans: liczbę kroków wzdłuż wierszy i kolumn do najbliższego nietrafionego pola okrętu. Na kręgu w tym dystansie jest okręt, a w środku nie ma żadnego.
voyage_rule_stops = Każdy etap pokazuje mapę, flotę, nagrody i doktrynę, której flota zawsze przestrzega. Zagrożenie utrudnia etap, ale daje premię w zapasach.
voyage_rule_rewards = Po wygranej bierzesz jedną nagrodę: naprawę, trwałe ulepszenie lub zapasy. Każdy zapas jest jednorazowy, a jego pudła nic nie kosztują i nic nie mówią.
voyage_rule_commands = Etap wybiera „sail N”, nagrodę „take N”, a zapas zużywa „use STORE …”. By strzelić, wpisz pole. „chart” pokazuje dalszą drogę, a „board” bieżący stan.

voyage_none_on_view = to działa w rejsie: zacznij go lub wznów przez „voyage”
voyage_on_view = to działa w bitwie, a trwa rejs: „new” zaczyna bitwę i zachowuje rejs
voyage_sail_first = najpierw wybierz następny etap: „sail 1” wybiera pierwszy
voyage_hunt_first = trwa obława: najpierw zatop flotę
voyage_take_first = najpierw wybierz nagrodę: „take 1” bierze pierwszą
voyage_is_over = ten rejs się skończył: „voyage” zaczyna kolejny
voyage_no_such_stop = { $stops ->
    [1] jedyna droga to „sail 1”
   *[other] nie ma takiego etapu: wybierz od 1 do { $stops }
}
voyage_no_such_reward = nie ma takiej nagrody: wybierz od 1 do { $rewards }
voyage_no_store = { $store ->
    [count] nie masz zwiadu: zapasy zdobywa się jako nagrody i premie
   *[other] nie masz { weapon.genitive }: zapasy zdobywa się jako nagrody i premie
}
voyage_not_a_store = { $input } to nie zapas: wybierz { $stores }
voyage_nothing_to_count = w { voyage_line_name } nie ma już czego liczyć: wybierz linię z niezbadaną wodą
voyage_uncharted = z tego kodu nie da się wytyczyć rejsu: spróbuj innego
voyage_elsewhere = ten rejs jest otwarty w innej kopii programu: graj tam lub zamknij tamtą kopię
voyage_no_such_danger = nie ma poziomu { $danger }: wybierz od 1 do { $most }
voyage_danger_locked = poziom { $danger } odblokujesz wygraną na poziomie { $below }: najwyższy dostępny to { $open }
voyage_flagship_locked = { $flagship } wymaga { $needs } gwiazdek z kampanii, a masz { $stars }
voyage_nothing_to_review = { $hunts ->
    [0] żadna obława w tym rejsie jeszcze się nie skończyła
   *[other] ta obława się nie skończyła: ostatnia do analizy to etap { $hunts }
}
voyage_mistyped_code = { $input } to nie kod rejsu: któryś znak jest błędny, więc porównaj go z otrzymanym kodem
voyage_not_a_code = { $input } to ani kod rejsu (litery i cyfry, razem { $length }), ani okręt flagowy: wybierz { $flagships }
