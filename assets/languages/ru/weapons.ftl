weapons_how_charge_comes = Каждый обычный промах и каждое попадание по вам дают один заряд.
weapons_rule = Накопить можно до { $most }. Оружие занимает весь ход и гибнет с последним кораблём, который его несёт.
weapons_price = { weapon_title } ({ ship }): { n_price }.
weapons_charge_of_two = Заряды: { $one } — { $first }, { $two } — { $second }.
weapons_charge = Зарядов у вас { $own }, у противника { $enemy }.
weapons_ready = У вас { n_charge }, наготове { $weapons }.
weapons_aim_torpedo = { $way ->
    [n] торпеда от { $cell } вверх
    [e] торпеда от { $cell } вправо
    [s] торпеда от { $cell } вниз
   *[w] торпеда от { $cell } влево
}
weapons_aim_broadside = { $way ->
    [horizontal] канонада на { $cell } по горизонтали
   *[vertical] канонада на { $cell } по вертикали
}
weapons_aim = { weapon } на { $cell }
weapons_reach = { $count ->
    [0] { $aim }: ничего нового не заденет.
   *[other] { $aim }: заденет { $cells }.
}
weapons_contact = { $contact ->
    [yes] есть контакт
   *[no] контакта нет
}
weapons_hits = { $hits ->
    [0] мимо
   *[other] { n_hits }
}
weapons_hint = { $weapon ->
    [sonar] Лучший ход — { $aim }: он заменит примерно { $worth } обычного выстрела, шанс контакта — около { $chance }%.
   *[other] Лучший ход — { $aim }: он заменит примерно { $worth } обычного выстрела, шанс попасть — около { $chance }%.
}
weapons_wasted = Этот ход ({ $aim }) не мог задеть корабль. Лучший вариант — { $better }.
weapons_best = Этот ход ({ $aim }) заменил { $worth } обычного выстрела, лучшей цели не было.
weapons_compared = Этот ход ({ $aim }) заменил { $worth } обычного выстрела, а лучший ({ $better }) заменил бы { $most }.
weapons_wasted_charge = Шкала заполнилась после { n_shots.gen }, и { n_charge } — впустую. Оружие освободило бы место.
