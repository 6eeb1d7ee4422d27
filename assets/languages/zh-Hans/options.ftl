option_word = { $option ->
    [original] 原版
    [classic] 经典
    [russian] 俄式
    [own] 自定义
    [streak] 连击
    [alternate] 轮流
    [salvo] 齐射
    [guns] 舰炮
    [arsenal] 武器库
    [shown] 显示
    [named] 报舰种
    [hidden] 隐藏
    [blind] 无信息
    [near] 报近失
    [range] 报距离
    [shot] 多一炮
    [marks] 标记
    [touch] 可相邻
    [apart] 不相邻
    [open] 开阔
    [islands] 岛屿
    [first] 先手
    [second] 后手
    [toss] 掷币
    [relaxed] 悠闲
    [normal] 普通
    [fast] 快速
    [instant] 即时
    [system] 系统
    [dark] 深色
    [light] 浅色
    [contrast] 高对比度
    [full] 完整
    [reduced] 减弱
    [easy] 简单
    [hard] 困难
    [expert] 专家
    [language] 跟随语言
    [rows] 行
    [columns] 列
    [on] 开
    [off] 关
   *[other] { $option }
}
option_spoken = { $name }：{ option_word }
