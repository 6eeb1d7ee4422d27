chapter-1 = 本土海域

mission-1-title = 初次值更
mission-1-briefing = 海湾里藏着三艘大靶舰。先藏好你的三艘，再把对方的找出来。打中了，就能再开一炮。
mission-1-tip-deploying = 把军舰拖到你的棋盘上，或按“随机”，然后开始战斗。
mission-1-tip-searching = 在敌方海域任选一格开火。
mission-1-tip-wounded = 命中！舰身就在旁边，试试带标记的格子。
mission-1-tip-in-line = 顺着这条线打下去，直到击沉。

mission-2-title = 三道烟柱
mission-2-briefing = 我方侦察机击中了三艘袭击舰，每艘一弹。有火光的地方就有敌舰。查明它的走向，再顺着打下去。
mission-2-tip-wounded = 每处火光都连着一艘舰。试试带标记的格子。
mission-2-tip-in-line = 两处命中就能看出走向。打这条线的两端。

mission-3-title = 撒网
mission-3-briefing = 三艘长舰，一片大海。每四格打一炮，四格长的军舰就休想漏网。所以要留出间隔，节约炮弹。
mission-3-tip-deploying = 把军舰分散开，免得被发现一艘就连累另一艘。
mission-3-tip-searching = 只搜带标记的格子：空隙里放不下舰。
mission-3-tip-wounded = 找到一艘！打命中点的旁边。
mission-3-tip-in-line = 顺线打完，再回去撒网。

mission-4-title = 海峡
mission-4-briefing = 走私船正在闯海峡。这儿水面窄，他们没处藏，你也一样。容得下长舰的地方没几处，就往那儿找。
mission-4-tip-searching = 打还容得下最长那艘敌舰的地方。

mission-5-title = 最后的火药
mission-5-briefing = 弹药库快见底了，每朵水花都不能白溅。现在，每次未命中都会报出最近的敌舰有几步远，并按这个距离画一个环。环上必有舰，环内必无舰。
mission-5-tip-searching = 未命中会画出距离环。往环上打，交点优先。
mission-5-tip-wounded = 找到一艘！试试空间最大的一侧。

chapter-2 = 狭窄水道

mission-6-title = 静默潜航
mission-6-briefing = 茫茫大海里，静静潜伏着一艘潜艇。声呐一次可扫九格，普通炮击每落空一次，都会为下次扫描充能。在它溜走之前找到它。
mission-6-tip-searching = 先用“声呐”扫描，再向回波框内开火。

mission-7-title = 信使
mission-7-briefing = 你那艘小巡洋舰载着和约。袭击者也会测距，每次落空都会把他们引向离落点最近的军舰。把信使放在角落，用护航舰挡在前面。
mission-7-tip-deploying = 把巡洋舰放在角落，让护航舰挡在它与外海之间。留点空隙，免得近失弹暴露它。
mission-7-tip-searching = 趁护航舰吸引火力，循着距离环搜索。

mission-8-title = 环礁
mission-8-briefing = 我们截获了敌方的条令，也就是全舰队必须遵守的规定：每艘舰都紧靠礁石停泊。所以请沿岸搜索，一发炮弹也不要浪费在外海。
mission-8-tip-deploying = 条令只约束敌方。你的军舰藏哪儿都行。
mission-8-tip-searching = 每艘敌舰都至少占着一个带标记的格子。
mission-8-tip-wounded = 舰身可能朝远离礁石的方向延伸。

mission-9-title = 临阵换将
mission-9-briefing = 我指挥了八个回合，东一炮西一炮，现在舰队着火了。对不起！不过每个距离我都记下来了。我那些环交叉的地方，应该有敌舰吧。
mission-9-tip-searching = 打距离环的交点，或最小的那个环。
mission-9-tip-wounded = 命中点旁的距离环也许能透露走向。

mission-10-title = 奇袭军港
mission-10-briefing = 敌众我寡，光靠舰炮太慢。派飞机吧：一次空袭投下五枚炸弹，呈 X 形。敌舰全都平行停泊，只要找到一艘，其余的走向便可推知。
mission-10-tip-searching = 选择“空袭”，把五枚炸弹全投在未搜过的水域。
mission-10-tip-wounded = 敌舰走向一致：要么全横，要么全竖。

chapter-3 = 深海

mission-11-title = 蜂群
mission-11-briefing = 双方剩几艘舰就开几炮，所以你每击沉一艘小艇，敌方下一轮齐射就少一发。水花还会告诉你紧邻处有没有艇：一发炮弹可搜五格。
mission-11-tip-searching = 按马走“日”字的间隔开火，避开边缘。
mission-11-tip-wounded = 先解决受创的敌舰：沉一艘，就少挨一炮。

mission-12-title = 鱼雷走廊
mission-12-briefing = 一支船队正悄悄穿过礁群，而你的潜艇孤立无援。靠甲板炮搜这么大一片，怎么也来不及。一枚鱼雷能扫过整条水道，你出发时带着九枚。
mission-12-tip-searching = 朝没搜过的长水道发射“鱼雷”。
mission-12-tip-wounded = 用舰炮收尾，省下鱼雷。

mission-13-title = 坚守到黎明
mission-13-briefing = 这支舰队你打不过，那就熬过它。我了解准将：哪儿最宽敞他就打哪儿，边上总留到最后。撑到天亮，哪怕只剩一艘也行。
mission-13-tip-deploying = 准将会先搜开阔水域。把军舰沿边分散放置，小舰放在角落。
mission-13-tip-wounded = 你每击沉一艘，就少挨一炮。

mission-14-title = 擒贼先擒王
mission-14-briefing = 准将的将旗挂在他的战列舰上。击沉它，其余的就会投降。护航舰都紧跟着它，而且每次命中都会报出舰种。所以不要在护航舰上耽搁：它只是路标。
mission-14-tip-searching = 留出间隔：旗舰长四格。
mission-14-tip-wounded = 是护航舰？别管它，搜索两步以内。
mission-14-tip-in-line = 确认是战列舰，再顺线追击。

mission-15-title = 上将
mission-15-briefing = 原来就是你。我的封锁线扼守着这片海的两条对角线，让你知道也无妨。我先开火，炮膛已经热了。距离环、条令、武器，缺一不可。
mission-15-tip-searching = 循着距离环找。每艘敌舰都压着对角线。
