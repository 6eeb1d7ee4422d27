voyage-reefs = 珊瑚礁
voyage-fjords = 寒冷峡湾
voyage-storm = 暗夜风暴

voyage-resolute = 坚毅号
voyage-kestrel = 红隼号
voyage-bulwark = 堡垒号

voyage-abreast-about = 所有敌舰走向一致：要么全横，要么全竖。
voyage-abreast-advice = 找到一艘，就知道全部的走向。
voyage-edge-about = 每艘敌舰都至少有一格在棋盘边缘。
voyage-edge-advice = 先搜边缘。
voyage-offshore-about = 敌舰都不占用棋盘边缘的格子。
voyage-offshore-advice = 别在边缘浪费炮弹。
voyage-dispersed-about = 任意两艘敌舰的距离都超过 { $figure } 步。
voyage-dispersed-advice = 到远离残骸的地方搜。
voyage-escort-about = 较短的敌舰都在最长那艘的 { $figure } 步以内。
voyage-escort-advice = 找到一艘，其余的就在附近。
voyage-echelon-about = { LETTERS() ->
    [columns] 每一列最多只有一艘敌舰。
   *[rows] 每一行最多只有一艘敌舰。
}
voyage-echelon-advice = { LETTERS() ->
    [columns] 残骸所在的列都可排除。
   *[rows] 残骸所在的行都可排除。
}
voyage-athwart-about = 较短的敌舰都与最长那艘垂直。
voyage-athwart-advice = 找到一艘，就知道其余的走向。
voyage-anchored-about = 每艘敌舰都紧靠陆地，斜角不算。
voyage-anchored-advice = 沿着海岸搜。
voyage-lanes-about = { LETTERS() ->
    [columns] 每艘敌舰都沿 A、C、E 等列或奇数行摆放。
   *[rows] 每艘敌舰都沿 A、C、E 等行或奇数列摆放。
}
voyage-lanes-advice = 搜索航道的交叉处。
voyage-blockade-about = 每艘敌舰都至少有一格在棋盘的对角线上。
voyage-blockade-advice = 沿两条对角线开火。

voyage-fog = 浓雾
voyage-fog-about = 未命中时只报紧邻处有没有舰。
voyage-gunship = 炮舰
voyage-gunship-about = 击沉最长的敌舰前，每次未命中多扣 1 点耐久。
voyage-jammer = 干扰器
voyage-jammer-about = 击沉一艘敌舰前，未命中不报距离。
voyage-deeps = 深水区
voyage-deeps-about = 只有打在最外面两圈，未命中才报距离。
voyage-minefield = 雷区
voyage-minefield-about = { LETTERS() ->
    [columns] 在 B、D、F 等列未命中，多扣 1 点耐久。
   *[rows] 在 B、D、F 等行未命中，多扣 1 点耐久。
}
voyage-crossfire = 交叉火力
voyage-crossfire-about = 未命中后紧接着又未命中，多扣 1 点耐久。

voyage-spotter = 瞭望员
voyage-spotter-about = 每次命中都会显示该舰的走向。
voyage-radar = 雷达
voyage-radar-about = 每场的第一炮会清点所在行和列的舰格。
voyage-compass = 罗盘
voyage-compass-about = 每场限两次，未命中且距离至少为 { $figure } 时，显示环上哪些方位有舰。
voyage-salvage = 打捞
voyage-salvage-about = 每场限一次，从首次命中到击沉一炮不空，可修复 { $figure } 点耐久。
voyage-plating = 装甲
voyage-plating-about = 每场限一次，击沉后紧接着的未命中不扣耐久。
voyage-flotsam = 漂流物
voyage-flotsam-about = 每场的前 { $times } 次击沉，会从最后的命中点测一次距离。
voyage-buoys = 浮标
voyage-buoys-about = 每场开始时，从棋盘上相对的两个角各测一次距离。
voyage-searchlight = 探照灯
voyage-searchlight-about = 未命中且距离为 1 时，显示旁边哪些格子有舰。
voyage-plotter = 标图仪
voyage-plotter-about = 在两环交点命中，可修复 { $figure } 点耐久。
voyage-standoff = 远程炮
voyage-standoff-about = 每场限一次，距离至少为 { $figure } 的未命中不扣耐久。
voyage-pilot = 领航员
voyage-pilot-about = 每场限一次，在棋盘边缘未命中不扣耐久。
voyage-leadline = 测深绳
voyage-leadline-about = { LETTERS() ->
    [columns] 每场的前 { $times } 次未命中，会清点所在行的舰格。
   *[rows] 每场的前 { $times } 次未命中，会清点所在列的舰格。
}
voyage-codebook = 密码本
voyage-codebook-about = { LETTERS() ->
    [columns] 只剩一艘敌舰时，清点每一列的舰格。
   *[rows] 只剩一艘敌舰时，清点每一行的舰格。
}
voyage-ricochet = 跳弹
voyage-ricochet-about = { LETTERS() ->
    [columns] 未命中的炮弹会弹到距离环最下端的角，这一炮不扣耐久。
   *[rows] 未命中的炮弹会弹到距离环最右端的角，这一炮不扣耐久。
}
voyage-ambush = 伏击
voyage-ambush-about = 每场首次命中时，若此前最多落空一次，可修复 { $figure } 点耐久。
voyage-magazine = 弹药库
voyage-magazine-about = 每场开始时若没有舷炮，就获得一份。
voyage-divers = 潜水员
voyage-divers-about = 每场的前 { $times } 次击沉，会探明最后命中点 { $figure } 步以内的格子。
voyage-trophy = 战利品
voyage-trophy-about = 最先击沉的若是最长的敌舰，可修复 { $figure } 点耐久。

voyage-harbours = 避风港
voyage-harbours-about = 击败军官可修复 { $figure } 点耐久。
voyage-wary = 严阵以待
voyage-wary-about = 每位军官镇守的站点都有险情。
voyage-escorts = 护航
voyage-escorts-about = 每支舰队都多一艘 { $figure } 格舰。
voyage-blockaded = 港口封闭
voyage-blockaded-about = 击败军官不再修复耐久。
voyage-last-stand = 困兽之斗
voyage-last-stand-about = 敌舰只剩 { $figure } 艘后，每次未命中多扣 1 点耐久。
