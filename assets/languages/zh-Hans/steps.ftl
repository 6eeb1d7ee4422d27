step_miss = { $who ->
    [you] 你朝 { $cell } 开火，未命中。
    [enemy] 敌方朝 { $cell } 开火，未命中。
   *[named] { $name } 朝 { $cell } 开火，未命中。
}
step_near = { step_miss }紧邻处有未中弹的舰格。
step_range = { step_miss }最近的未中弹舰格距此 { $range } 步。
step_named = { $who ->
    [you] 你朝 { $cell } 开火，命中{ ship }。
    [enemy] 敌方朝 { $cell } 开火，命中你的{ ship }。
   *[named] { $name } 朝 { $cell } 开火，命中{ ship }。
}
step_hit = { $who ->
    [you] 你朝 { $cell } 开火，命中。
    [enemy] 敌方朝 { $cell } 开火，命中。
   *[named] { $name } 朝 { $cell } 开火，命中。
}
step_sunk = { $who ->
    [you] 你朝 { $cell } 开火，击沉{ ship }。
    [enemy] 敌方朝 { $cell } 开火，击沉你的{ ship }。
   *[named] { $name } 朝 { $cell } 开火，击沉{ ship }。
}
step_weapon = { $who ->
    [you] 你对 { $cell } 使用{ weapon }。
    [enemy] 敌方对 { $cell } 使用{ weapon }。
   *[named] { $name } 对 { $cell } 使用{ weapon }。
}
step_contact = { $contact ->
    [yes] 发现军舰。
   *[no] 一无所获。
}
step_ran_clear = 鱼雷没有碰到军舰，沿途都是空的。
step_ship = { ship_title }位于 { ship_place }，{ $length } 格中有 { $whole } 格完好。
step_ship_tags = 标签：{ $tags }。
step_figures_of_two = { $one } 的统计（敌方为 { $two }）：
step_figures = { $side }：开火 { $shots } 次，命中 { $hits } 次，未命中 { $misses } 次，击沉 { $sunk } 艘，命中率 { $accuracy }%。

step_sunk_item = { ship }
step_doer = { $rank ->
    [none] { $name }{" "}
   *[other] { rank }
}
step_last_weapon = { $who ->
    [you] { $sinkings ->
        [0] 你的{ weapon }：{ $result }。
       *[other] 你的{ weapon }：{ $result }，击沉{ $sunk }。
    }
   *[named] { $sinkings ->
        [0] { $name }的{ weapon }：{ $result }。
       *[other] { $name }的{ weapon }：{ $result }，击沉{ $sunk }。
    }
}
step_last_miss = { $who ->
    [you] 你炮击 { $cell }，未命中。
   *[named] { $name }炮击 { $cell }，未命中。
}
step_last_near = { $who ->
    [you] 你炮击 { $cell }，未命中，近失。
   *[named] { $name }炮击 { $cell }，未命中，近失。
}
step_last_range = { $who ->
    [you] 你炮击 { $cell }，未命中，距离 { $range }。
   *[named] { $name }炮击 { $cell }，未命中，距离 { $range }。
}
step_last_named = { $who ->
    [you] 你在 { $cell } 命中{ ship }。
   *[named] { $name }在 { $cell } 命中{ ship }。
}
step_last_hit = { $who ->
    [you] 你命中了 { $cell }。
   *[named] { $name }命中了 { $cell }。
}
step_last_sunk = { $who ->
    [you] 你在 { $cell } 击沉{ ship }。
   *[named] { $name }在 { $cell } 击沉{ ship }。
}
step_hit_count = 命中 { $hits } 次
step_shot_count = { $shots } 炮
step_last_salvo = { $who ->
    [you] { $sinkings ->
        [0] 你齐射 { step_shot_count }，{ step_hit_count }。
       *[other] 你齐射 { step_shot_count }，{ step_hit_count }，击沉{ $sunk }。
    }
   *[named] { $sinkings ->
        [0] { $name }齐射 { step_shot_count }，{ step_hit_count }。
       *[other] { $name }齐射 { step_shot_count }，{ step_hit_count }，击沉{ $sunk }。
    }
}
step_last_run = { $who ->
    [you] { $sinkings ->
        [0] 你开了 { step_shot_count }，{ step_hit_count }。
       *[other] 你开了 { step_shot_count }，{ step_hit_count }，击沉{ $sunk }。
    }
   *[named] { $sinkings ->
        [0] { $name }开了 { step_shot_count }，{ step_hit_count }。
       *[other] { $name }开了 { step_shot_count }，{ step_hit_count }，击沉{ $sunk }。
    }
}
