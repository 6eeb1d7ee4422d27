people_about = 每位玩家都有自己的对局、生涯和阵型，上将也会分别研究每个人。
people_name = 名字
people_name_taken = 已有玩家叫这个名字。
people_add = 添加玩家
people_rename = { $unnamed ->
    [yes] 就是我
   *[no] 改名
}
people_avatar = { $avatar ->
    [otter] 水獭
    [puffin] 海鹦
    [octopus] 章鱼
    [walrus] 海象
    [cat] 猫
    [bear] 熊
    [whale] 鲸鱼
   *[fox] 狐狸
}
