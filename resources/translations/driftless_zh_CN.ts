<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_US">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Choose an Image</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.tif *.tiff *.webp);;All files (*)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.tif *.tiff *.webp);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose Images</source>
        <translation>选择多张图片</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Export %1</source>
        <translation>导出 %1</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>Export Failed</source>
        <translation>导出失败</translation>
    </message>
    <message>
        <source>Time since birth</source>
        <translation>出生后的时间</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Final error</source>
        <translation>最终误差</translation>
    </message>
    <message>
        <source>Driftless puts it in the same place at every rate.</source>
        <translation>Driftless 在任何帧率下都得到同一位置。</translation>
    </message>
    <message>
        <source>Driftless is within %1 at every rate.</source>
        <translation>Driftless 在任何帧率下的误差都不超过 %1。</translation>
    </message>
    <message>
        <source>At %1, a game that %2</source>
        <translation>在 %1 下，%2的游戏</translation>
    </message>
    <message>
        <source>%1 happens to be right for this particle; try the reference case.</source>
        <translation>%1对这个粒子恰好算得准；请试试参考案例。</translation>
    </message>
    <message>
        <source>%1 puts it %2 off in a flight of %3</source>
        <translation>%1在 %3 的飞行中会偏差 %2</translation>
    </message>
    <message>
        <source>%1; at %2, %3 off</source>
        <translation>%1；在 %2 下偏差 %3</translation>
    </message>
    <message>
        <source>uneven %1 Hz</source>
        <translation>不均匀 %1 Hz</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>moves a particle by each frame&apos;s final speed</source>
        <translation>按每帧末速度移动粒子</translation>
    </message>
    <message>
        <source>moves a particle by each frame&apos;s starting speed</source>
        <translation>按每帧初速度移动粒子</translation>
    </message>
    <message>
        <source>moves a particle by 1/60 s in every frame</source>
        <translation>每帧固定让粒子前进 1/60 s</translation>
    </message>
    <message>
        <source>follows the speed&apos;s curve through each frame</source>
        <translation>在每帧内沿速度曲线积分</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>余数结转</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>逐帧取整</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>已出生</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Asked for %1 particles a second at %2, a game that rounds each frame&apos;s share makes %3. Driftless carries the remainder to the next frame, and makes %4.</source>
        <translation>要求在 %2 下每秒发射 %1 个粒子时，逐帧取整的游戏会生成 %3 个。Driftless 把余数结转到下一帧，生成 %4 个。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>限速</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>消亡</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>ThresholdExtras</name>
    <message>
        <source>The merge factor (%1) cannot be above the split factor (%2): a pair would have to do both.</source>
        <translation>合并系数（%1）不能大于分裂系数（%2），否则一对天体会同时合并和分裂。</translation>
    </message>
    <message>
        <source>The factor times ½ · (speed limit)², the energy of 1 kg at the limit.</source>
        <translation>系数乘以 ½ · (速度上限)²，即 1 kg 在速度上限时的能量。</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>The effect has no emitter to follow.</source>
        <translation>特效中没有可跟踪的发射器。</translation>
    </message>
    <message>
        <source>The emitter &quot;{0}&quot; is switched off.</source>
        <translation>发射器“{0}”已关闭。</translation>
    </message>
    <message>
        <source>The emitter &quot;{0}&quot; makes bodies, which feel no drag.</source>
        <translation>发射器“{0}”生成的是天体，不受阻力影响。</translation>
    </message>
    <message>
        <source>The emitter &quot;{0}&quot; makes no particle.</source>
        <translation>发射器“{0}”不生成粒子。</translation>
    </message>
    <message>
        <source>collisions</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>fields</source>
        <translation>力场</translation>
    </message>
    <message>
        <source>quadratic drag</source>
        <translation>二次阻力</translation>
    </message>
    <message>
        <source>the maximum speed</source>
        <translation>最大速率</translation>
    </message>
    <message>
        <source>speed over life</source>
        <translation>速率随生命变化</translation>
    </message>
    <message>
        <source>radial acceleration</source>
        <translation>径向加速度</translation>
    </message>
    <message>
        <source>tangential acceleration</source>
        <translation>切向加速度</translation>
    </message>
    <message>
        <source>the pull of bodies</source>
        <translation>天体引力</translation>
    </message>
    <message>
        <source>the orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>steering</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>added velocity</source>
        <translation>额外速度</translation>
    </message>
    <message>
        <source>moving with the emitter</source>
        <translation>随发射器移动</translation>
    </message>
    <message>
        <source>This makes {0} slots in all. The limit is {1}.</source>
        <translation>这样总共会有 {0} 个槽位，上限为 {1}。</translation>
    </message>
    <message>
        <source>This lets {0} requests wait in all. The limit is {1}.</source>
        <translation>这样总共会有 {0} 个请求等待，上限为 {1}。</translation>
    </message>
    <message>
        <source>Capacity times segments makes {0} trail segments in all. The limit is {1}.</source>
        <translation>容量乘以分段数，总共会有 {0} 个拖尾分段，上限为 {1}。</translation>
    </message>
    <message>
        <source>This makes {0} requests a second in all, bursts and children counted. The limit is {1}.</source>
        <translation>计入爆发和子发射器后，每秒总共会有 {0} 个请求，上限为 {1}。</translation>
    </message>
    <message>
        <source>All rows must be equally long.</source>
        <translation>所有行的长度必须相同。</translation>
    </message>
    <message>
        <source>A row must have at most {0} pixels.</source>
        <translation>每行最多 {0} 个像素。</translation>
    </message>
    <message>
        <source>At least one pixel must emit.</source>
        <translation>至少要有一个像素发射粒子。</translation>
    </message>
    <message>
        <source>A polygon needs three corners that are not on one line.</source>
        <translation>多边形需要三个不共线的顶点。</translation>
    </message>
    <message>
        <source>A polyline needs two different points.</source>
        <translation>折线需要两个不同的点。</translation>
    </message>
    <message>
        <source>The max corner must be above and to the right of the min corner, [{0}, {1}].</source>
        <translation>最大角点必须位于最小角点 [{0}, {1}] 的右上方。</translation>
    </message>
    <message>
        <source>The normal must not be zero.</source>
        <translation>法线不能为零。</translation>
    </message>
    <message>
        <source>The two ends of a segment must differ.</source>
        <translation>线段的两个端点不能重合。</translation>
    </message>
    <message>
        <source>An emitter needs a name.</source>
        <translation>发射器需要一个名称。</translation>
    </message>
    <message>
        <source>Another emitter is already named {0}.</source>
        <translation>已有另一个发射器名为 {0}。</translation>
    </message>
    <message>
        <source>No emitter is named {0}.</source>
        <translation>没有名为 {0} 的发射器。</translation>
    </message>
    <message>
        <source>Children may not form a cycle: {0}.</source>
        <translation>子发射器不能构成循环：{0}。</translation>
    </message>
    <message>
        <source>Must be at most {0} bytes long.</source>
        <translation>长度不能超过 {0} 字节。</translation>
    </message>
    <message>
        <source>Must not hold a null character.</source>
        <translation>不能包含空字符。</translation>
    </message>
    <message>
        <source>Is none of the choices.</source>
        <translation>不是可选的值。</translation>
    </message>
    <message>
        <source>&quot;forever&quot; cannot be one end of a range.</source>
        <translation>&quot;forever&quot; 不能作为范围的一端。</translation>
    </message>
    <message>
        <source>The min, {0}, must not be above the max, {1}.</source>
        <translation>最小值 {0} 不能大于最大值 {1}。</translation>
    </message>
    <message>
        <source>Must be a whole number, not {0}.</source>
        <translation>必须是整数，而不是 {0}。</translation>
    </message>
    <message>
        <source>Must have at least one key.</source>
        <translation>至少要有一个关键帧。</translation>
    </message>
    <message>
        <source>A key&apos;s time must be from 0 to {0}, not {1}.</source>
        <translation>关键帧的时间必须在 0 到 {0} 之间，而不是 {1}。</translation>
    </message>
    <message>
        <source>Keys must be in order of time, but {0} comes after {1}.</source>
        <translation>关键帧必须按时间排序，但 {0} 排在了 {1} 之后。</translation>
    </message>
    <message>
        <source>Must be a number.</source>
        <translation>必须是数字。</translation>
    </message>
    <message>
        <source>Must be above {0}, not {1}.</source>
        <translation>必须大于 {0}，而不是 {1}。</translation>
    </message>
    <message>
        <source>Must be at least {0}, not {1}.</source>
        <translation>不能小于 {0}，当前为 {1}。</translation>
    </message>
    <message>
        <source>Must be at most {0}, not {1}.</source>
        <translation>不能大于 {0}，当前为 {1}。</translation>
    </message>
    <message>
        <source>Must be from {0} to {1}, not {2}.</source>
        <translation>必须在 {0} 到 {1} 之间，而不是 {2}。</translation>
    </message>
    <message>
        <source>Must have at most {0} entries, not {1}.</source>
        <translation>最多 {0} 项，当前为 {1} 项。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>There are more problems than these.</source>
        <translation>还有更多问题未列出。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the effect is called.</source>
        <translation>特效的名称。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>A line about the effect, shown in the preset browser.</source>
        <translation>关于特效的一句话，显示在预设浏览器中。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Words that the preset browser finds the effect by.</source>
        <translation>在预设浏览器中用来查找此特效的词。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Picks the random numbers. The same seed gives the same particles.</source>
        <translation>决定随机数。相同的种子得到相同的粒子。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>The length of one cycle.</source>
        <translation>一个周期的长度。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Starts a new cycle after each one.</source>
        <translation>每个周期结束后开始新的周期。</translation>
    </message>
    <message>
        <source>Seamless</source>
        <translation>无缝循环</translation>
    </message>
    <message>
        <source>Makes every cycle look exactly like the one before, for looping exports.</source>
        <translation>让每个周期与上一个完全相同，用于导出循环动画。</translation>
    </message>
    <message>
        <source>Prewarm</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>Starts the effect this far in.</source>
        <translation>让特效从这个时刻开始。</translation>
    </message>
    <message>
        <source>Tick rate</source>
        <translation>步进频率</translation>
    </message>
    <message>
        <source>How often gravity and other forces with no closed form are sampled.</source>
        <translation>引力及其他没有解析解的力的采样频率。</translation>
    </message>
    <message>
        <source>Pixels per meter</source>
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>The scale of your game. It changes no particle.</source>
        <translation>游戏的比例尺，不会改变任何粒子。</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Sources of particles, drawn in this order.</source>
        <translation>粒子的来源，按此顺序绘制。</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Surfaces that particles can hit.</source>
        <translation>粒子可以撞上的表面。</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>力场</translation>
    </message>
    <message>
        <source>Wind zones and forces that act on particles.</source>
        <translation>作用于粒子的风区和力。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>Bodies that attract each other, merge and split.</source>
        <translation>相互吸引、合并和分裂的天体。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>What the editor shows behind the effect.</source>
        <translation>编辑器在特效后面显示的内容。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The settings of the last export.</source>
        <translation>上次导出的设置。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>When the burst fires in each cycle. It must be less than the duration.</source>
        <translation>每个周期中爆发的时刻，必须小于持续时间。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Particles in each firing.</source>
        <translation>每次爆发的粒子数。</translation>
    </message>
    <message>
        <source>Firings</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>How many times it fires. Firings past the end of the cycle are dropped.</source>
        <translation>爆发的次数。超出周期末尾的爆发会被舍弃。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The time between firings.</source>
        <translation>两次爆发之间的时间。</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>发射率</translation>
    </message>
    <message>
        <source>Particles a second while the window is open.</source>
        <translation>发射时段内每秒的粒子数。</translation>
    </message>
    <message>
        <source>Rate over time</source>
        <translation>发射率曲线</translation>
    </message>
    <message>
        <source>Multiplies the rate over the window.</source>
        <translation>在发射时段内与发射率相乘。</translation>
    </message>
    <message>
        <source>Per meter</source>
        <translation>每米发射数</translation>
    </message>
    <message>
        <source>Particles for each meter that the emitter moves while the window is open.</source>
        <translation>发射时段内发射器每移动一米所发射的粒子数。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>When the window opens in each cycle.</source>
        <translation>每个周期中发射时段开始的时刻。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long the window stays open. Auto is the rest of the cycle, which also cuts a longer one.</source>
        <translation>发射时段的长度。“自动”表示周期的剩余时间，更长的时段也会在周期末尾截断。</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>爆发</translation>
    </message>
    <message>
        <source>Many particles at one instant, whatever the window.</source>
        <translation>在一瞬间发射大量粒子，不受发射时段限制。</translation>
    </message>
    <message>
        <source>Keep alive</source>
        <translation>最少存活数</translation>
    </message>
    <message>
        <source>While the window is open, particles are born at once whenever fewer than this are alive.</source>
        <translation>在发射时段内，存活粒子少于此数时立即补足。</translation>
    </message>
    <message>
        <source>When full</source>
        <translation>池满时</translation>
    </message>
    <message>
        <source>What becomes of a request that finds the pool full.</source>
        <translation>粒子池已满时如何处理发射请求。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Wait for a slot</source>
        <translation>等待空位</translation>
    </message>
    <message>
        <source>Waiting limit</source>
        <translation>等待上限</translation>
    </message>
    <message>
        <source>The most requests that may wait. Auto is the capacity.</source>
        <translation>最多可以等待的请求数。“自动”表示等于容量。</translation>
    </message>
    <message>
        <source>Waiting time</source>
        <translation>等待时间</translation>
    </message>
    <message>
        <source>A request that has waited longer than this is skipped.</source>
        <translation>等待超过此时间的请求会被跳过。</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>生命周期</translation>
    </message>
    <message>
        <source>Multiplies the lifetime.</source>
        <translation>与生命周期相乘。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Multiplies the launch speed.</source>
        <translation>与初始速率相乘。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Multiplies the size.</source>
        <translation>与大小相乘。</translation>
    </message>
    <message>
        <source>Shape scale</source>
        <translation>形状缩放</translation>
    </message>
    <message>
        <source>Multiplies the size of the shape.</source>
        <translation>与形状的大小相乘。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Turns the launch direction.</source>
        <translation>旋转发射方向。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>触发时机</translation>
    </message>
    <message>
        <source>What sets the child off.</source>
        <translation>触发子发射器的事件。</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>出生</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>消亡</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Along the flight</source>
        <translation>飞行途中</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>The emitter that makes the children. Its position is an offset from the trigger.</source>
        <translation>生成子粒子的发射器，其位置是相对触发点的偏移。</translation>
    </message>
    <message>
        <source>Particles for each trigger.</source>
        <translation>每次触发的粒子数。</translation>
    </message>
    <message>
        <source>Inherit velocity</source>
        <translation>继承速度</translation>
    </message>
    <message>
        <source>The share of the parent&apos;s velocity that a child starts with.</source>
        <translation>子粒子出生时继承父粒子速度的比例。</translation>
    </message>
    <message>
        <source>Triggers a second along the parent&apos;s flight.</source>
        <translation>父粒子飞行途中每秒触发的次数。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>The mass of each body.</source>
        <translation>每个天体的质量。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>The radius of each body. A body of radius 0 touches nothing.</source>
        <translation>每个天体的半径。半径为 0 的天体不发生接触。</translation>
    </message>
    <message>
        <source>Common velocity</source>
        <translation>整体速度</translation>
    </message>
    <message>
        <source>Added to every body, to move a cloud as a whole.</source>
        <translation>加到每个天体上，使整个云团移动。</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Turns the cloud as a whole, counterclockwise.</source>
        <translation>使整个云团逆时针旋转。</translation>
    </message>
    <message>
        <source>Circular orbit</source>
        <translation>圆轨道</translation>
    </message>
    <message>
        <source>1 starts each body on a circular orbit about the emitter, -1 on a clockwise one.</source>
        <translation>为 1 时每个天体沿圆轨道绕发射器运行，为 -1 时沿顺时针方向。</translation>
    </message>
    <message>
        <source>Children and fields refer to the emitter by this name. It must be unique.</source>
        <translation>子发射器和力场通过此名称引用发射器，名称必须唯一。</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>A disabled emitter makes nothing, in the editor, in exports and in games.</source>
        <translation>禁用的发射器在编辑器、导出和游戏中都不生成任何内容。</translation>
    </message>
    <message>
        <source>Picks this emitter&apos;s random numbers. Left out, it is a hash of the name.</source>
        <translation>决定此发射器的随机数。省略时取名称的哈希值。</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>The most particles alive at once.</source>
        <translation>同时存活的最大粒子数。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Where the emitter is.</source>
        <translation>发射器所在的位置。</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>模拟空间</translation>
    </message>
    <message>
        <source>In world space particles stay behind when the emitter moves; in local space they follow.</source>
        <translation>在世界空间中，发射器移动时粒子留在原处；在局部空间中，粒子跟随发射器。</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>How long a particle lives.</source>
        <translation>粒子存活的时间。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Keys of time and offset that the emitter moves along in each cycle. Two keys at one time are a jump.</source>
        <translation>由时间和偏移组成的关键帧，发射器每个周期沿其移动。同一时刻的两个关键帧表示跳跃。</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>When particles are born.</source>
        <translation>粒子何时出生。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Where particles are born.</source>
        <translation>粒子在何处出生。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>How particles start and move.</source>
        <translation>粒子如何出发和运动。</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>How particles are drawn.</source>
        <translation>粒子如何绘制。</translation>
    </message>
    <message>
        <source>Birth over time</source>
        <translation>初始值随时间变化</translation>
    </message>
    <message>
        <source>Changes what particles are born with over the emitter&apos;s window.</source>
        <translation>在发射时段内改变粒子出生时的属性。</translation>
    </message>
    <message>
        <source>What particles do at a collider.</source>
        <translation>粒子遇到碰撞体时的行为。</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子发射器</translation>
    </message>
    <message>
        <source>Other emitters that these particles set off.</source>
        <translation>由这些粒子触发的其他发射器。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>Makes bodies of the gravity system instead of particles.</source>
        <translation>生成引力系统的天体，而不是粒子。</translation>
    </message>
    <message>
        <source>Where the body starts.</source>
        <translation>天体的初始位置。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Its velocity at the start.</source>
        <translation>天体的初始速度。</translation>
    </message>
    <message>
        <source>Its mass.</source>
        <translation>天体的质量。</translation>
    </message>
    <message>
        <source>Its radius. A body of radius 0 touches nothing.</source>
        <translation>天体的半径。半径为 0 的天体不发生接触。</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Its color. A merge mixes colors by mass.</source>
        <translation>天体的颜色。合并时按质量混合颜色。</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>The picture of a listed body.</source>
        <translation>列表中天体的图像。</translation>
    </message>
    <message>
        <source>Least size</source>
        <translation>最小尺寸</translation>
    </message>
    <message>
        <source>The least width of a listed body of 1 kg. It grows with the cube root of the mass.</source>
        <translation>列表中 1 kg 天体的最小宽度，随质量的立方根增大。</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>光晕</translation>
    </message>
    <message>
        <source>The width of a glow around each body, in body widths; 0 is none.</source>
        <translation>每个天体周围光晕的宽度，以天体宽度为单位；0 表示没有。</translation>
    </message>
    <message>
        <source>Color by mass</source>
        <translation>按质量着色</translation>
    </message>
    <message>
        <source>Tints bodies from the lightest to the heaviest.</source>
        <translation>从最轻到最重为天体着色。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Mass range</source>
        <translation>质量范围</translation>
    </message>
    <message>
        <source>The masses at the two ends of that gradient, on a logarithmic scale.</source>
        <translation>该渐变两端对应的质量，按对数刻度。</translation>
    </message>
    <message>
        <source>Orbit trails</source>
        <translation>轨道拖尾</translation>
    </message>
    <message>
        <source>How far back in time a body&apos;s trail reaches; 0 is none.</source>
        <translation>天体拖尾回溯的时间；0 表示没有。</translation>
    </message>
    <message>
        <source>Flashes</source>
        <translation>闪光</translation>
    </message>
    <message>
        <source>Shows a flash at each merge and split.</source>
        <translation>每次合并和分裂时显示闪光。</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>The constant in F = G m1 m2 / r².</source>
        <translation>F = G m1 m2 / r² 中的常数。</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>速度上限</translation>
    </message>
    <message>
        <source>While it is enforced, no body is faster than this.</source>
        <translation>强制限速时，任何天体都不会超过此速率。</translation>
    </message>
    <message>
        <source>Merge factor</source>
        <translation>合并系数</translation>
    </message>
    <message>
        <source>A touching pair merges up to this share of the energy of 1 kg at the speed limit.</source>
        <translation>一对天体接触时，若能量不超过 1 kg 在速度上限时能量的这一比例，则合并。</translation>
    </message>
    <message>
        <source>Split factor</source>
        <translation>分裂系数</translation>
    </message>
    <message>
        <source>A colliding pair splits from this share of the energy of 1 kg at the speed limit.</source>
        <translation>一对天体碰撞时，若能量达到 1 kg 在速度上限时能量的这一比例，则分裂。</translation>
    </message>
    <message>
        <source>Energy measure</source>
        <translation>能量度量</translation>
    </message>
    <message>
        <source>A pair&apos;s whole kinetic energy, or that in its own center-of-mass frame.</source>
        <translation>一对天体的总动能，或它们在质心系中的动能。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总量</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相对</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>The share of the closing speed that a bounce gives back.</source>
        <translation>反弹后保留的接近速率的比例。</translation>
    </message>
    <message>
        <source>Split kick</source>
        <translation>分裂冲力</translation>
    </message>
    <message>
        <source>The share of a bounce&apos;s lost energy that drives the fragments apart.</source>
        <translation>反弹损失的能量中用于推开碎片的比例。</translation>
    </message>
    <message>
        <source>Grace time</source>
        <translation>保护时间</translation>
    </message>
    <message>
        <source>Fragments only bounce for this long.</source>
        <translation>在这段时间内碎片只会反弹。</translation>
    </message>
    <message>
        <source>Least mass</source>
        <translation>最小质量</translation>
    </message>
    <message>
        <source>No fragment is lighter than this.</source>
        <translation>碎片不会轻于此质量。</translation>
    </message>
    <message>
        <source>The most bodies at once. Auto is 4096, or twice the listed bodies if that is more.</source>
        <translation>同时存在的最大天体数。“自动”取 4096 与列表中天体数两倍中的较大者。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Sums every pair, or uses a multipole tree. Auto chooses by the number of bodies.</source>
        <translation>逐对求和，或使用多极树。“自动”根据天体数量选择。</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直接求和</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>多极树</translation>
    </message>
    <message>
        <source>How bodies are drawn.</source>
        <translation>天体如何绘制。</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>The bodies that exist at the start.</source>
        <translation>开始时就存在的天体。</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>滤色</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>The value at birth.</source>
        <translation>出生时的值。</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>The value at death, drawn independently. Auto keeps the start value.</source>
        <translation>消亡时的值，独立随机抽取。“自动”表示保持起始值。</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>The way from the start value (0) to the end value (1).</source>
        <translation>从起始值（0）到结束值（1）的过渡方式。</translation>
    </message>
    <message>
        <source>Over life</source>
        <translation>随生命变化</translation>
    </message>
    <message>
        <source>Multiplies the value over a particle&apos;s life.</source>
        <translation>在粒子的生命周期内与该值相乘。</translation>
    </message>
    <message>
        <source>Second curve</source>
        <translation>第二曲线</translation>
    </message>
    <message>
        <source>Each particle takes a random blend of the two curves.</source>
        <translation>每个粒子在两条曲线之间随机混合。</translation>
    </message>
    <message>
        <source>At birth</source>
        <translation>出生时</translation>
    </message>
    <message>
        <source>How far each channel may differ either way at birth.</source>
        <translation>出生时每个通道可上下浮动的幅度。</translation>
    </message>
    <message>
        <source>At death</source>
        <translation>消亡时</translation>
    </message>
    <message>
        <source>How far each channel may differ either way at death.</source>
        <translation>消亡时每个通道可上下浮动的幅度。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Frames across the texture.</source>
        <translation>贴图横向的帧数。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Frames down the texture.</source>
        <translation>贴图纵向的帧数。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>How many of the cells are used. Auto is all of them.</source>
        <translation>使用的格数。“自动”表示全部使用。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>How a particle&apos;s frame is chosen.</source>
        <translation>如何选择粒子的当前帧。</translation>
    </message>
    <message>
        <source>Once over life</source>
        <translation>生命周期内播放一次</translation>
    </message>
    <message>
        <source>At a frame rate</source>
        <translation>按帧率播放</translation>
    </message>
    <message>
        <source>One random frame</source>
        <translation>随机一帧</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frames a second.</source>
        <translation>每秒的帧数。</translation>
    </message>
    <message>
        <source>Starts over after the last frame, in place of holding it.</source>
        <translation>最后一帧之后从头播放，而不是停在最后一帧。</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>随机起始帧</translation>
    </message>
    <message>
        <source>Starts each particle on a random frame.</source>
        <translation>每个粒子从随机的一帧开始。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>The width where the curve is 1.</source>
        <translation>曲线值为 1 处的宽度。</translation>
    </message>
    <message>
        <source>Width along</source>
        <translation>沿程宽度</translation>
    </message>
    <message>
        <source>Multiplies the width from the head to the tail.</source>
        <translation>从头到尾与宽度相乘。</translation>
    </message>
    <message>
        <source>Color along</source>
        <translation>沿程颜色</translation>
    </message>
    <message>
        <source>The color from the head to the tail.</source>
        <translation>从头到尾的颜色。</translation>
    </message>
    <message>
        <source>Particle&apos;s color</source>
        <translation>继承粒子颜色</translation>
    </message>
    <message>
        <source>Multiplies the color by the particle&apos;s own.</source>
        <translation>将颜色与粒子自身的颜色相乘。</translation>
    </message>
    <message>
        <source>A built-in picture, laid from the head to the tail.</source>
        <translation>内置图像，从头到尾铺设。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>An image file, in place of the sprite.</source>
        <translation>用来代替精灵的图片文件。</translation>
    </message>
    <message>
        <source>Tile length</source>
        <translation>平铺长度</translation>
    </message>
    <message>
        <source>Repeats the picture at this length, in place of stretching it.</source>
        <translation>按此长度重复图像，而不是拉伸。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合模式</translation>
    </message>
    <message>
        <source>How it combines with what is behind it.</source>
        <translation>与后面内容的混合方式。</translation>
    </message>
    <message>
        <source>How far back in time the trail reaches.</source>
        <translation>拖尾回溯的时间。</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>分段数</translation>
    </message>
    <message>
        <source>More make a curved trail smoother.</source>
        <translation>分段越多，弯曲的拖尾越平滑。</translation>
    </message>
    <message>
        <source>Soft disc</source>
        <translation>柔边圆</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>辉光</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>烟雾</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>火焰</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>树叶</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>光束</translation>
    </message>
    <message>
        <source>A built-in picture.</source>
        <translation>内置图像。</translation>
    </message>
    <message>
        <source>An image file, in place of the sprite. The path is relative to the effect&apos;s file.</source>
        <translation>用来代替精灵的图片文件，路径相对于特效文件。</translation>
    </message>
    <message>
        <source>How particles combine with what is behind them. Additive glows.</source>
        <translation>粒子与后面内容的混合方式。“相加”会发光。</translation>
    </message>
    <message>
        <source>The color over a particle&apos;s life.</source>
        <translation>粒子生命周期内的颜色。</translation>
    </message>
    <message>
        <source>Second color</source>
        <translation>第二颜色</translation>
    </message>
    <message>
        <source>Each particle takes a random blend of the two gradients.</source>
        <translation>每个粒子在两个渐变之间随机混合。</translation>
    </message>
    <message>
        <source>Random tint</source>
        <translation>随机染色</translation>
    </message>
    <message>
        <source>Each particle is tinted by one random point of this gradient.</source>
        <translation>每个粒子用此渐变上随机一点的颜色染色。</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>高宽比</translation>
    </message>
    <message>
        <source>Height over width.</source>
        <translation>高度除以宽度。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自转</translation>
    </message>
    <message>
        <source>How fast a sprite turns, counterclockwise.</source>
        <translation>精灵逆时针旋转的速度。</translation>
    </message>
    <message>
        <source>Spin acceleration</source>
        <translation>自转加速度</translation>
    </message>
    <message>
        <source>How fast the spin changes.</source>
        <translation>自转速度变化的快慢。</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Points the sprite&apos;s right side along the motion.</source>
        <translation>让精灵的右侧朝向运动方向。</translation>
    </message>
    <message>
        <source>Along the velocity</source>
        <translation>沿速度方向</translation>
    </message>
    <message>
        <source>Along the launch</source>
        <translation>沿发射方向</translation>
    </message>
    <message>
        <source>Lengthens a sprite by the distance that it flies in this time.</source>
        <translation>按精灵在这段时间内飞过的距离将其拉长。</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>The point of the sprite that sits on the particle, from bottom left (0, 0) to top right (1, 1).</source>
        <translation>精灵上与粒子重合的点，从左下 (0, 0) 到右上 (1, 1)。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Nearest keeps pixel art crisp.</source>
        <translation>“最近邻”能让像素画保持清晰。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>Which particles cover the others.</source>
        <translation>哪些粒子盖在其他粒子上面。</translation>
    </message>
    <message>
        <source>Newest on top</source>
        <translation>最新的在上</translation>
    </message>
    <message>
        <source>Oldest on top</source>
        <translation>最早的在上</translation>
    </message>
    <message>
        <source>Draw sprites</source>
        <translation>绘制精灵</translation>
    </message>
    <message>
        <source>Turn this off to draw only the trail or the ribbon.</source>
        <translation>关闭后只绘制拖尾或条带。</translation>
    </message>
    <message>
        <source>Separate height</source>
        <translation>单独设置高度</translation>
    </message>
    <message>
        <source>The height of a sprite, in place of the aspect.</source>
        <translation>精灵的高度，用来代替高宽比。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Multiplies the color&apos;s alpha.</source>
        <translation>与颜色的 Alpha 相乘。</translation>
    </message>
    <message>
        <source>The angle of a sprite, counterclockwise.</source>
        <translation>精灵的角度，逆时针为正。</translation>
    </message>
    <message>
        <source>Color variance</source>
        <translation>颜色浮动</translation>
    </message>
    <message>
        <source>Varies each channel of the color at random.</source>
        <translation>随机改变颜色的每个通道。</translation>
    </message>
    <message>
        <source>Flipbook</source>
        <translation>序列帧</translation>
    </message>
    <message>
        <source>Plays a texture that is a grid of frames.</source>
        <translation>播放由多帧排成网格的贴图。</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>A streak behind each particle, along its real path.</source>
        <translation>每个粒子身后沿其真实轨迹的尾迹。</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>条带</translation>
    </message>
    <message>
        <source>One band through all particles, from the newest to the oldest.</source>
        <translation>从最新到最早，串起所有粒子的一条带子。</translation>
    </message>
    <message>
        <source>Angular speed</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>How fast particles circle the emitter, counterclockwise.</source>
        <translation>粒子逆时针绕发射器旋转的速度。</translation>
    </message>
    <message>
        <source>End radius</source>
        <translation>结束半径</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>How far the launch velocity is turned where the curve is 1.</source>
        <translation>曲线值为 1 时初速度偏转的角度。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Velocity added along x.</source>
        <translation>沿 x 方向附加的速度。</translation>
    </message>
    <message>
        <source>X over life</source>
        <translation>X 随生命变化</translation>
    </message>
    <message>
        <source>Multiplies x over a particle&apos;s life.</source>
        <translation>在粒子的生命周期内与 x 相乘。</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Velocity added along y.</source>
        <translation>沿 y 方向附加的速度。</translation>
    </message>
    <message>
        <source>Y over life</source>
        <translation>Y 随生命变化</translation>
    </message>
    <message>
        <source>Multiplies y over a particle&apos;s life.</source>
        <translation>在粒子的生命周期内与 y 相乘。</translation>
    </message>
    <message>
        <source>The speed at birth. A negative one launches backward.</source>
        <translation>出生时的速率。负值表示向后发射。</translation>
    </message>
    <message>
        <source>The middle of the launch cone: 0 is right, 90 is up.</source>
        <translation>发射锥的中心方向：0 向右，90 向上。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>扩散角</translation>
    </message>
    <message>
        <source>Spread evenly</source>
        <translation>均匀扩散</translation>
    </message>
    <message>
        <source>Fans a burst evenly across the cone.</source>
        <translation>让一次爆发在发射锥内均匀散开。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>Slows particles toward the wind&apos;s velocity, in proportion to the difference.</source>
        <translation>使粒子的速度趋向风速，大小与两者之差成正比。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>A constant pull, such as weight.</source>
        <translation>恒定的拉力，例如重力。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>The velocity of the air. It acts through drag.</source>
        <translation>空气的速度，通过阻力起作用。</translation>
    </message>
    <message>
        <source>Speed over life</source>
        <translation>速率随生命变化</translation>
    </message>
    <message>
        <source>Runs a particle&apos;s motion faster or slower over its life.</source>
        <translation>在生命周期内加快或减慢粒子的运动。</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>二次阻力</translation>
    </message>
    <message>
        <source>Drag that grows with the square of the speed.</source>
        <translation>随速率的平方增大的阻力。</translation>
    </message>
    <message>
        <source>The share of the emitter&apos;s own velocity that a particle starts with.</source>
        <translation>粒子出生时继承发射器自身速度的比例。</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最大速率</translation>
    </message>
    <message>
        <source>No particle goes faster than this.</source>
        <translation>任何粒子都不会超过此速率。</translation>
    </message>
    <message>
        <source>Radial acceleration</source>
        <translation>径向加速度</translation>
    </message>
    <message>
        <source>Pushes away from where the emitter was at the particle&apos;s birth.</source>
        <translation>把粒子推离其出生时发射器所在的位置。</translation>
    </message>
    <message>
        <source>Tangential acceleration</source>
        <translation>切向加速度</translation>
    </message>
    <message>
        <source>Pushes counterclockwise around where the emitter was at the particle&apos;s birth.</source>
        <translation>推动粒子绕其出生时发射器所在的位置逆时针运动。</translation>
    </message>
    <message>
        <source>Pull of bodies</source>
        <translation>天体引力</translation>
    </message>
    <message>
        <source>How strongly the gravity system&apos;s bodies pull these particles; 1 is in full.</source>
        <translation>引力系统的天体对这些粒子的吸引强度；1 表示完整的引力。</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Circles particles about the emitter.</source>
        <translation>让粒子绕发射器旋转。</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Turns the direction of travel over a particle&apos;s life.</source>
        <translation>在粒子的生命周期内改变行进方向。</translation>
    </message>
    <message>
        <source>Added velocity</source>
        <translation>额外速度</translation>
    </message>
    <message>
        <source>A velocity on top of the particle&apos;s own, over its life.</source>
        <translation>在生命周期内叠加到粒子自身速度上的速度。</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>What a particle does when it hits a collider.</source>
        <translation>粒子撞上碰撞体时的行为。</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>穿过</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>粘住</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>消亡</translation>
    </message>
    <message>
        <source>The share of the speed into the surface that a bounce gives back.</source>
        <translation>撞向表面的速率中被反弹回来的比例。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>The share of the speed along the surface that a bounce takes. It also brakes a slide.</source>
        <translation>每次反弹损失的沿表面速率的比例，也会使滑动减速。</translation>
    </message>
    <message>
        <source>How far from a surface a particle&apos;s center stops.</source>
        <translation>粒子中心停在离表面多远的地方。</translation>
    </message>
    <message>
        <source>Rest speed</source>
        <translation>静止阈值</translation>
    </message>
    <message>
        <source>A bounce slower than this ends in resting or sliding.</source>
        <translation>反弹速率低于此值时，粒子转为静止或滑动。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>The kind of background.</source>
        <translation>背景的类型。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The color of the background.</source>
        <translation>背景的颜色。</translation>
    </message>
    <message>
        <source>A picture centered on the origin, at the effect&apos;s pixels per meter.</source>
        <translation>以原点为中心的图片，按特效的每米像素数显示。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The kind of file to write.</source>
        <translation>要写入的文件类型。</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>序列帧图集</translation>
    </message>
    <message>
        <source>PNG sequence</source>
        <translation>PNG 序列</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动图</translation>
    </message>
    <message>
        <source>Animated WebP</source>
        <translation>WebP 动图</translation>
    </message>
    <message>
        <source>The time of the first frame.</source>
        <translation>第一帧的时间。</translation>
    </message>
    <message>
        <source>The time that the frames cover. Auto is a cycle, or all of a one-shot effect.</source>
        <translation>所有帧覆盖的时间。“自动”表示一个周期，或单次特效的全程。</translation>
    </message>
    <message>
        <source>A fixed number of frames. Auto follows the frame rate.</source>
        <translation>固定的帧数。“自动”表示由帧率决定。</translation>
    </message>
    <message>
        <source>The width of a frame.</source>
        <translation>每帧的宽度。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The height of a frame.</source>
        <translation>每帧的高度。</translation>
    </message>
    <message>
        <source>Frames in each row of the sheet. Auto makes it about square.</source>
        <translation>图集每行的帧数。“自动”使图集接近正方形。</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Empty pixels between frames.</source>
        <translation>帧之间的空白像素。</translation>
    </message>
    <message>
        <source>Power of two</source>
        <translation>2 的幂</translation>
    </message>
    <message>
        <source>Rounds the sheet&apos;s sides up to powers of two.</source>
        <translation>将图集的边长向上取到 2 的幂。</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>取景</translation>
    </message>
    <message>
        <source>Which part of the world the frames show.</source>
        <translation>画面显示世界的哪一部分。</translation>
    </message>
    <message>
        <source>Fit the effect</source>
        <translation>适应特效</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>View min</source>
        <translation>视图左下角</translation>
    </message>
    <message>
        <source>The bottom left corner of the view.</source>
        <translation>视图的左下角。</translation>
    </message>
    <message>
        <source>View max</source>
        <translation>视图右上角</translation>
    </message>
    <message>
        <source>The top right corner of the view.</source>
        <translation>视图的右上角。</translation>
    </message>
    <message>
        <source>Supersampling</source>
        <translation>超采样</translation>
    </message>
    <message>
        <source>Draws this many times larger each way, then averages.</source>
        <translation>长宽各放大这么多倍绘制，再取平均。</translation>
    </message>
    <message>
        <source>Motion blur</source>
        <translation>运动模糊</translation>
    </message>
    <message>
        <source>Moments averaged into each frame; 1 is no blur.</source>
        <translation>每帧取平均的时刻数；1 表示不模糊。</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>快门</translation>
    </message>
    <message>
        <source>The share of a frame&apos;s time that the blur covers.</source>
        <translation>模糊覆盖一帧时间的比例。</translation>
    </message>
    <message>
        <source>A color behind the effect.</source>
        <translation>特效后面的颜色。</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Whether colors are stored multiplied by their alpha.</source>
        <translation>存储的颜色是否预先乘以 Alpha。</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>非预乘</translation>
    </message>
    <message>
        <source>Premultiplied</source>
        <translation>预乘</translation>
    </message>
    <message>
        <source>The kind of shape.</source>
        <translation>形状的类型。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Ring or arc</source>
        <translation>圆环或圆弧</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>One end of the line.</source>
        <translation>直线的一端。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>The other end of the line.</source>
        <translation>直线的另一端。</translation>
    </message>
    <message>
        <source>The outer radius.</source>
        <translation>外半径。</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>How far the ring reaches inward from its radius.</source>
        <translation>圆环从半径处向内延伸的距离。</translation>
    </message>
    <message>
        <source>Arc start</source>
        <translation>起始角</translation>
    </message>
    <message>
        <source>The angle at which the arc begins.</source>
        <translation>圆弧开始的角度。</translation>
    </message>
    <message>
        <source>Arc sweep</source>
        <translation>扫过角度</translation>
    </message>
    <message>
        <source>How far the arc runs, counterclockwise.</source>
        <translation>圆弧逆时针扫过的角度。</translation>
    </message>
    <message>
        <source>Height ratio</source>
        <translation>高度比例</translation>
    </message>
    <message>
        <source>Height over width. Any value but 1 makes an ellipse.</source>
        <translation>高度除以宽度。不为 1 时得到椭圆。</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Even by area, or even by radius, which is denser in the middle.</source>
        <translation>按面积均匀分布，或按半径均匀分布（中心更密）。</translation>
    </message>
    <message>
        <source>By area</source>
        <translation>按面积</translation>
    </message>
    <message>
        <source>By radius</source>
        <translation>按半径</translation>
    </message>
    <message>
        <source>The width and the height.</source>
        <translation>宽度和高度。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>The corners, in order.</source>
        <translation>按顺序排列的顶点。</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Edge only</source>
        <translation>仅边缘</translation>
    </message>
    <message>
        <source>Emits from the outline, not from the inside.</source>
        <translation>从轮廓发射，而不是从内部。</translation>
    </message>
    <message>
        <source>Space evenly</source>
        <translation>均匀排列</translation>
    </message>
    <message>
        <source>Turns the shape, counterclockwise.</source>
        <translation>逆时针旋转形状。</translation>
    </message>
    <message>
        <source>Launch outward</source>
        <translation>向外发射</translation>
    </message>
    <message>
        <source>Launches away from the shape, in place of the motion&apos;s direction.</source>
        <translation>朝远离形状的方向发射，代替运动中的方向。</translation>
    </message>
    <message>
        <source>Outward turn</source>
        <translation>向外偏转</translation>
    </message>
    <message>
        <source>Turns the outward direction: 90 runs along the edge, 180 points inward.</source>
        <translation>旋转向外的方向：90 沿着边缘，180 指向内部。</translation>
    </message>
    <message>
        <source>The kind of surface.</source>
        <translation>表面的类型。</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>What the outline calls it.</source>
        <translation>在大纲中显示的名称。</translation>
    </message>
    <message>
        <source>Particles pass through a disabled collider.</source>
        <translation>粒子会穿过禁用的碰撞体。</translation>
    </message>
    <message>
        <source>Any point on the plane.</source>
        <translation>平面上的任意一点。</translation>
    </message>
    <message>
        <source>Points out of the plane, which is solid behind it.</source>
        <translation>指向平面外侧，平面背后是实心的。</translation>
    </message>
    <message>
        <source>One end of the segment.</source>
        <translation>线段的一端。</translation>
    </message>
    <message>
        <source>The other end of the segment.</source>
        <translation>线段的另一端。</translation>
    </message>
    <message>
        <source>Center</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>The middle of the circle.</source>
        <translation>圆的中心。</translation>
    </message>
    <message>
        <source>The radius of the circle.</source>
        <translation>圆的半径。</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小角点</translation>
    </message>
    <message>
        <source>The bottom left corner.</source>
        <translation>左下角。</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大角点</translation>
    </message>
    <message>
        <source>The top right corner.</source>
        <translation>右上角。</translation>
    </message>
    <message>
        <source>The kind of field.</source>
        <translation>力场的类型。</translation>
    </message>
    <message>
        <source>Wind zone</source>
        <translation>风区</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>吸引子</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Curl noise</source>
        <translation>旋度噪声</translation>
    </message>
    <message>
        <source>A disabled field does nothing.</source>
        <translation>禁用的力场不起作用。</translation>
    </message>
    <message>
        <source>Added to an emitter&apos;s wind inside the zone. It acts through drag.</source>
        <translation>在区域内叠加到发射器的风上，通过阻力起作用。</translation>
    </message>
    <message>
        <source>The point that it pulls toward or turns about.</source>
        <translation>吸引或旋转的中心点。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The acceleration. A negative one repels, or turns clockwise.</source>
        <translation>加速度。负值表示排斥，或顺时针旋转。</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>How the strength fades with distance.</source>
        <translation>强度如何随距离减弱。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>平方反比</translation>
    </message>
    <message>
        <source>A linear falloff ends here; an inverse square one has halved here.</source>
        <translation>线性衰减在此处降为零；平方反比衰减在此处减半。</translation>
    </message>
    <message>
        <source>Swirl size</source>
        <translation>涡流大小</translation>
    </message>
    <message>
        <source>The size of the larger swirls.</source>
        <translation>较大涡流的尺寸。</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>演化速度</translation>
    </message>
    <message>
        <source>How many times a second the swirls change.</source>
        <translation>涡流每秒变化的次数。</translation>
    </message>
    <message>
        <source>Picks the pattern of the swirls.</source>
        <translation>决定涡流的图案。</translation>
    </message>
    <message>
        <source>The emitters that it acts on. With none named, it acts on all.</source>
        <translation>受其作用的发射器。未指定时作用于全部。</translation>
    </message>
    <message>
        <source>A burst at {0} s must come before the end of the duration, {1} s.</source>
        <translation>{0} s 处的爆发必须早于持续时间的末尾（{1} s）。</translation>
    </message>
    <message>
        <source>The window never opens, since the duration is {0} s.</source>
        <translation>持续时间为 {0} s，发射时段永远不会开始。</translation>
    </message>
    <message>
        <source>Particles with a lifetime of 0 cannot be kept alive.</source>
        <translation>生命周期为 0 的粒子无法保持存活。</translation>
    </message>
    <message>
        <source>The capacity holds only {0}.</source>
        <translation>容量只有 {0}。</translation>
    </message>
    <message>
        <source>An emitter of bodies needs the effect to have gravity.</source>
        <translation>天体发射器需要特效带有引力系统。</translation>
    </message>
    <message>
        <source>The columns and rows hold only {0} frames.</source>
        <translation>行列总共只有 {0} 帧。</translation>
    </message>
    <message>
        <source>Only bodies merge and split, so this never happens.</source>
        <translation>只有天体才会合并和分裂，所以这不会发生。</translation>
    </message>
    <message>
        <source>mergeThresholdFactor, {0}, must not be above splitThresholdFactor, {1}.</source>
        <translation>mergeThresholdFactor（{0}）不能大于 splitThresholdFactor（{1}）。</translation>
    </message>
    <message>
        <source>Must hold the {0} listed bodies.</source>
        <translation>必须能容纳列表中的 {0} 个天体。</translation>
    </message>
    <message>
        <source>Cannot collect the image {0}: {1}</source>
        <translation>无法收集图片 {0}：{1}</translation>
    </message>
    <message>
        <source>Cannot write {0}: it is a folder or a device, not a file.</source>
        <translation>无法写入 {0}：它是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>The sheet cannot be named {0}: that is the name of its atlas.</source>
        <translation>图集不能命名为 {0}：这是其索引文件的名称。</translation>
    </message>
    <message>
        <source>Frames of a longer sequence are still there, from {0} on.</source>
        <translation>之前更长序列的帧仍然存在，从 {0} 开始。</translation>
    </message>
    <message>
        <source>{0} is an effect file, and the export would replace it. Choose another name.</source>
        <translation>{0} 是特效文件，导出会覆盖它。请换一个名称。</translation>
    </message>
    <message>
        <source>{0} is one of this effect&apos;s images, and the export would replace it. Choose another name.</source>
        <translation>{0} 是此特效使用的图片，导出会覆盖它。请换一个名称。</translation>
    </message>
    <message>
        <source>This makes {0} frames, and the most is {1}.</source>
        <translation>这样会有 {0} 帧，最多为 {1} 帧。</translation>
    </message>
    <message>
        <source>The frame rate becomes {0}, so that the loop has {1} whole frames.</source>
        <translation>帧率调整为 {0}，使循环正好有 {1} 帧。</translation>
    </message>
    <message>
        <source>The loop will not close: the length is no multiple of the {0} s cycle.</source>
        <translation>循环无法首尾衔接：时长不是周期 {0} s 的整数倍。</translation>
    </message>
    <message>
        <source>The sheet would be {0} x {1} pixels, and the most is {2} a side. Take fewer or smaller frames, or a PNG sequence.</source>
        <translation>图集将为 {0} x {1} 像素，而每边最多 {2}。请减少帧数、缩小帧，或改用 PNG 序列。</translation>
    </message>
    <message>
        <source>The animation would have more than {0} million pixels in all. Take fewer or smaller frames, or a PNG sequence.</source>
        <translation>动画的总像素将超过 {0} 百万。请减少帧数、缩小帧，或改用 PNG 序列。</translation>
    </message>
    <message>
        <source>This format plays at most {0} frames a second, and these are {1}.</source>
        <translation>此格式每秒最多播放 {0} 帧，当前为 {1} 帧。</translation>
    </message>
    <message>
        <source>A GIF pixel is either clear or solid, so soft edges are dithered. A background color, or WebP, looks better.</source>
        <translation>GIF 的像素只能全透明或不透明，柔和的边缘会被抖动处理。使用背景色或 WebP 效果更好。</translation>
    </message>
    <message>
        <source>A frame would be drawn at {0} x {1} pixels, and the most is {2} a side.</source>
        <translation>每帧将以 {0} x {1} 像素绘制，而每边最多 {2}。</translation>
    </message>
    <message>
        <source>The view&apos;s top right corner must lie above and right of its bottom left.</source>
        <translation>视图的右上角必须位于左下角的右上方。</translation>
    </message>
    <message>
        <source>The GIF encoder ran out of memory.</source>
        <translation>GIF 编码器内存不足。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be written: {0}.</source>
        <translation>无法写入文件：{0}。</translation>
    </message>
    <message>
        <source>The WebP encoder ran out of memory.</source>
        <translation>WebP 编码器内存不足。</translation>
    </message>
    <message>
        <source>the image is {0} × {1} pixels, but each side must be from 1 to {2}</source>
        <translation>图片为 {0} × {1} 像素，但每边必须在 1 到 {2} 之间</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, TIFF or WebP image</source>
        <translation>这不是 PNG、JPEG、TIFF 或 WebP 图片</translation>
    </message>
    <message>
        <source>the PNG image cannot be written: {0}</source>
        <translation>无法写入 PNG 图片：{0}</translation>
    </message>
    <message>
        <source>a placeholder is drawn for the texture &quot;{0}&quot;: {1}</source>
        <translation>贴图“{0}”以占位图代替：{1}</translation>
    </message>
    <message>
        <source>the WebP image is damaged</source>
        <translation>WebP 图片已损坏</translation>
    </message>
    <message>
        <source>the WebP image is animated; lay its frames out in a grid, and use a flipbook</source>
        <translation>这是 WebP 动图；请把各帧排成网格，并使用序列帧</translation>
    </message>
    <message>
        <source>This binary property list is damaged or cut off.</source>
        <translation>此二进制属性列表已损坏或被截断。</translation>
    </message>
    <message>
        <source>This key is missing, so the file is not a particle effect.</source>
        <translation>缺少此键，因此该文件不是粒子特效。</translation>
    </message>
    <message>
        <source>This is not valid XML ({0}). It may have been cut off.</source>
        <translation>这不是有效的 XML（{0}），可能已被截断。</translation>
    </message>
    <message>
        <source>There are far more keys, or longer ones, than an effect has.</source>
        <translation>键的数量或长度远超特效所需。</translation>
    </message>
    <message>
        <source>The key is given twice. The last value is used.</source>
        <translation>此键出现了两次，使用最后一个值。</translation>
    </message>
    <message>
        <source>The unknown key {0} is ignored.</source>
        <translation>已忽略未知的键 {0}。</translation>
    </message>
    <message>
        <source>The key {0} has no value.</source>
        <translation>键 {0} 没有值。</translation>
    </message>
    <message>
        <source>The data is not base64.</source>
        <translation>数据不是 base64。</translation>
    </message>
    <message>
        <source>The data unpacks to more than {0} MiB.</source>
        <translation>数据解压后超过 {0} MiB。</translation>
    </message>
    <message>
        <source>The compressed data is damaged.</source>
        <translation>压缩数据已损坏。</translation>
    </message>
    <message>
        <source>This is a Driftless effect already, and needs no import.</source>
        <translation>这已经是 Driftless 特效，无需导入。</translation>
    </message>
    <message>
        <source>This is a sprite sheet&apos;s index, not a particle effect.</source>
        <translation>这是图集的索引文件，不是粒子特效。</translation>
    </message>
    <message>
        <source>This is a property list, but not a particle effect: it has no maxParticles.</source>
        <translation>这是属性列表，但不是粒子特效：其中没有 maxParticles。</translation>
    </message>
    <message>
        <source>This is a libGDX 3D effect. Only its 2D effects can be imported.</source>
        <translation>这是 libGDX 3D 特效，只能导入它的 2D 特效。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Must be a number, not {0}.</source>
        <translation>必须是数字，而不是 {0}。</translation>
    </message>
    <message>
        <source>Commas in numbers are read as decimal points: {0} is {1}.</source>
        <translation>数字中的逗号按小数点读取：{0} 即 {1}。</translation>
    </message>
    <message>
        <source>The section {0} is given twice.</source>
        <translation>小节 {0} 出现了两次。</translation>
    </message>
    <message>
        <source>Line {0}, {1}, belongs to nothing and is ignored.</source>
        <translation>第 {0} 行（{1}）不属于任何部分，已忽略。</translation>
    </message>
    <message>
        <source>The emitter {0} ends too soon. The file may have been cut off.</source>
        <translation>发射器 {0} 过早结束，文件可能已被截断。</translation>
    </message>
    <message>
        <source>The unknown section {0} is ignored.</source>
        <translation>已忽略未知的小节 {0}。</translation>
    </message>
    <message>
        <source>This section is missing.</source>
        <translation>缺少此小节。</translation>
    </message>
    <message>
        <source>This key is missing.</source>
        <translation>缺少此键。</translation>
    </message>
    <message>
        <source>Must be true or false, not {0}.</source>
        <translation>必须是 true 或 false，而不是 {0}。</translation>
    </message>
    <message>
        <source>Must be one of {0}, not {1}.</source>
        <translation>必须是 {0} 之一，而不是 {1}。</translation>
    </message>
    <message>
        <source>The timeline and its values differ in length.</source>
        <translation>时间线与其数值的长度不一致。</translation>
    </message>
    <message>
        <source>The file has far more lines than an effect.</source>
        <translation>文件的行数远超特效所需。</translation>
    </message>
    <message>
        <source>There are more emitters than the limit of {0}.</source>
        <translation>发射器数量超过了上限 {0}。</translation>
    </message>
    <message>
        <source>The effect&apos;s images have too many pixels in all.</source>
        <translation>特效图片的总像素过多。</translation>
    </message>
    <message>
        <source>No such image is in the effect&apos;s folder.</source>
        <translation>特效所在文件夹中没有这张图片。</translation>
    </message>
    <message>
        <source>The list {0} is far longer than an effect needs.</source>
        <translation>列表 {0} 远长于特效所需。</translation>
    </message>
    <message>
        <source>Must be an object in { }, not {0}.</source>
        <translation>必须是 { } 中的对象，而不是 {0}。</translation>
    </message>
    <message>
        <source>Must be a list in [ ], not {0}.</source>
        <translation>必须是 [ ] 中的列表，而不是 {0}。</translation>
    </message>
    <message>
        <source>Must be text in quotes, not {0}.</source>
        <translation>必须是带引号的文本，而不是 {0}。</translation>
    </message>
    <message>
        <source>A color must be six hexadecimal digits, not {0}.</source>
        <translation>颜色必须是六位十六进制数字，而不是 {0}。</translation>
    </message>
    <message>
        <source>Only the first {0} images are used.</source>
        <translation>只使用前 {0} 张图片。</translation>
    </message>
    <message>
        <source>The image {0} cannot be used. {1}</source>
        <translation>无法使用图片 {0}。{1}</translation>
    </message>
    <message>
        <source>The embedded image cannot be used. {0}</source>
        <translation>无法使用内嵌图片。{0}</translation>
    </message>
    <message>
        <source>The key {0} is given twice.</source>
        <translation>键 {0} 出现了两次。</translation>
    </message>
    <message>
        <source>{0} is read as {1}.</source>
        <translation>{0} 按 {1} 读取。</translation>
    </message>
    <message>
        <source>The unknown key {0} is ignored. Did you mean {1}?</source>
        <translation>已忽略未知的键 {0}。是否想写 {1}？</translation>
    </message>
    <message>
        <source>This is ignored, since the type is {0}.</source>
        <translation>类型为 {0}，因此忽略此项。</translation>
    </message>
    <message>
        <source>This is not a Driftless effect, which has &quot;format&quot;: {0}. Another tool&apos;s effect must be imported.</source>
        <translation>这不是 Driftless 特效（应含有 &quot;format&quot;: {0}）。其他工具的特效需要导入。</translation>
    </message>
    <message>
        <source>The file is of version {0}, from a newer Driftless. This one reads up to version {1}.</source>
        <translation>文件版本为 {0}，来自更新的 Driftless。当前程序最高可读取版本 {1}。</translation>
    </message>
    <message>
        <source>The version must be given as a whole number, such as {0}.</source>
        <translation>版本必须是整数，例如 {0}。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {0} MiB.</source>
        <translation>文件大小超过了上限 {0} MiB。</translation>
    </message>
    <message>
        <source>The file cannot be read: {0}.</source>
        <translation>无法读取文件：{0}。</translation>
    </message>
    <message>
        <source>The file cannot be written, since a folder has its name.</source>
        <translation>无法写入文件，因为已有同名文件夹。</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>文件是只读的。</translation>
    </message>
    <message>
        <source>The file cannot be written, since its folder does not exist.</source>
        <translation>无法写入文件，因为其文件夹不存在。</translation>
    </message>
    <message>
        <source>An object may have at most {0} keys.</source>
        <translation>一个对象最多有 {0} 个键。</translation>
    </message>
    <message>
        <source>The file ends too soon. It may have been cut off.</source>
        <translation>文件过早结束，可能已被截断。</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of {0} levels.</source>
        <translation>嵌套超过了 {0} 层的上限。</translation>
    </message>
    <message>
        <source>Must be a number, {&quot;min&quot;, &quot;max&quot;} or &quot;forever&quot;, not {0}.</source>
        <translation>必须是数字、{&quot;min&quot;, &quot;max&quot;} 或 &quot;forever&quot;，而不是 {0}。</translation>
    </message>
    <message>
        <source>Must be a number or {&quot;min&quot;, &quot;max&quot;}, not {0}.</source>
        <translation>必须是数字或 {&quot;min&quot;, &quot;max&quot;}，而不是 {0}。</translation>
    </message>
    <message>
        <source>A range needs both &quot;min&quot; and &quot;max&quot;.</source>
        <translation>范围需要同时有 &quot;min&quot; 和 &quot;max&quot;。</translation>
    </message>
    <message>
        <source>Must be [x, y], not {0}.</source>
        <translation>必须是 [x, y]，而不是 {0}。</translation>
    </message>
    <message>
        <source>A color must be [r, g, b, a] from 0 to 1, or &quot;#rrggbbaa&quot;, not {0}.</source>
        <translation>颜色必须是 0 到 1 的 [r, g, b, a] 或 &quot;#rrggbbaa&quot;，而不是 {0}。</translation>
    </message>
    <message>
        <source>A key must be [t, value] or [t, value, &quot;smooth&quot;], not {0}.</source>
        <translation>关键帧必须是 [t, 值] 或 [t, 值, &quot;smooth&quot;]，而不是 {0}。</translation>
    </message>
    <message>
        <source>A key must be [t, color], not {0}.</source>
        <translation>关键帧必须是 [t, 颜色]，而不是 {0}。</translation>
    </message>
    <message>
        <source>A key must be [seconds, x, y], not {0}.</source>
        <translation>关键帧必须是 [秒, x, y]，而不是 {0}。</translation>
    </message>
    <message>
        <source>an effect that does not loop cannot be seamless</source>
        <translation>不循环的特效无法做到无缝</translation>
    </message>
    <message>
        <source>a gravity system never repeats, so the effect cannot be seamless</source>
        <translation>引力系统永不重复，因此特效无法做到无缝</translation>
    </message>
    <message>
        <source>particles that live forever pile up, so the effect cannot be seamless</source>
        <translation>永久存活的粒子会不断累积，因此特效无法做到无缝</translation>
    </message>
    <message>
        <source>births that follow deaths do not repeat, so the effect cannot be seamless</source>
        <translation>随消亡而补充的粒子不会重复，因此特效无法做到无缝</translation>
    </message>
    <message>
        <source>particles last longer than {0} s, too long to warm a seamless effect up</source>
        <translation>粒子存活超过 {0} s，时间太长，无法为无缝特效预热</translation>
    </message>
    <message>
        <source>the pool of {0} fills, so the effect cannot be seamless; raise the capacity</source>
        <translation>{0} 的粒子池会被填满，因此特效无法做到无缝；请提高容量</translation>
    </message>
    <message>
        <source>{0} requests a cycle are rounded to {1}</source>
        <translation>每周期 {0} 个请求已取整为 {1}</translation>
    </message>
    <message>
        <source>{0} ticks a cycle are rounded to {1}</source>
        <translation>每周期 {0} 次步进已取整为 {1}</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>无法编码图片。</translation>
    </message>
    <message>
        <source>Cloud radius</source>
        <translation>云团半径</translation>
    </message>
    <message>
        <source>The radius of the disc that they start in.</source>
        <translation>天体初始分布的圆盘半径。</translation>
    </message>
    <message>
        <source>Body radius</source>
        <translation>天体半径</translation>
    </message>
    <message>
        <source>Larger bodies meet sooner. A radius of 0 touches nothing.</source>
        <translation>天体越大越早相遇。半径为 0 时不发生接触。</translation>
    </message>
    <message>
        <source>Each body&apos;s own speed, in a random direction.</source>
        <translation>每个天体自身的速率，方向随机。</translation>
    </message>
    <message>
        <source>Turns the cloud as a whole, which slows its collapse.</source>
        <translation>使整个云团旋转，从而减缓坍缩。</translation>
    </message>
    <message>
        <source>How strongly bodies attract each other.</source>
        <translation>天体相互吸引的强度。</translation>
    </message>
    <message>
        <source>A touching pair with no more energy than this merges.</source>
        <translation>能量不超过此值的一对天体接触时合并。</translation>
    </message>
    <message>
        <source>A colliding pair with at least this energy splits.</source>
        <translation>能量达到此值的一对天体碰撞时分裂。</translation>
    </message>
    <message>
        <source>A pair&apos;s whole kinetic energy, or that of its closing alone.</source>
        <translation>一对天体的总动能，或仅其相互接近的动能。</translation>
    </message>
    <message>
        <source>Replace bodies</source>
        <translation>替换现有天体</translation>
    </message>
    <message>
        <source>Removes the bodies that the effect has now, and their emitters.</source>
        <translation>移除特效现有的天体及其发射器。</translation>
    </message>
    <message>
        <source>The first particle of &quot;{0}&quot; has no speed or acceleration.</source>
        <translation>“{0}”的第一个粒子没有速度或加速度。</translation>
    </message>
    <message>
        <source>There is not enough memory to play this effect. Try a lower capacity.</source>
        <translation>内存不足，无法播放此特效。请尝试降低容量。</translation>
    </message>
    <message>
        <source>This effect cannot be played: {0}</source>
        <translation>无法播放此特效：{0}</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>上升</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>缓入</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>缓出</translation>
    </message>
    <message>
        <source>Ease both</source>
        <translation>缓入缓出</translation>
    </message>
    <message>
        <source>Fade late</source>
        <translation>末段淡出</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>钟形</translation>
    </message>
    <message>
        <source>Pop</source>
        <translation>弹出</translation>
    </message>
    <message>
        <source>In and out</source>
        <translation>淡入淡出</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>阶跃</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>脉冲</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>闪烁</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>Gas flame</source>
        <translation>燃气火焰</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>尘土</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>冰霜</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>魔法</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>恒星</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Normal vector</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>There is no end value, so the start value is kept.</source>
        <translation>没有结束值，因此保持起始值。</translation>
    </message>
    <message>
        <source>The folder {0} cannot be written.</source>
        <translation>无法写入文件夹 {0}。</translation>
    </message>
    <message>
        <source>The file {0} is damaged.</source>
        <translation>文件 {0} 已损坏。</translation>
    </message>
    <message>
        <source>The preset cannot be deleted: {0}</source>
        <translation>无法删除预设：{0}</translation>
    </message>
    <message>
        <source>Every cycle</source>
        <translation>每个周期</translation>
    </message>
    <message>
        <source>Turn this off to emit only in the first cycle of a looping effect.</source>
        <translation>关闭后，只在循环效果的第一个周期中发射。</translation>
    </message>
    <message>
        <source>Start age</source>
        <translation>起始年龄</translation>
    </message>
    <message>
        <source>Multiplies the start age.</source>
        <translation>乘以起始年龄。</translation>
    </message>
    <message>
        <source>Same lifetime</source>
        <translation>相同生命周期</translation>
    </message>
    <message>
        <source>Draws one lifetime for all the particles of a cycle, or of one trigger.</source>
        <translation>同一周期或同一次触发的所有粒子共用一个随机的生命周期。</translation>
    </message>
    <message>
        <source>Particles appear this far into their life and their flight.</source>
        <translation>粒子出现时，已经度过了这么长的生命和飞行。</translation>
    </message>
    <message>
        <source>Same start age</source>
        <translation>相同起始年龄</translation>
    </message>
    <message>
        <source>Draws one start age for all the particles of a cycle, or of one trigger.</source>
        <translation>同一周期或同一次触发的所有粒子共用一个随机的起始年龄。</translation>
    </message>
    <message>
        <source>Rotation offset</source>
        <translation>旋转偏移</translation>
    </message>
    <message>
        <source>An angle drawn at birth and added to the rotation, which then acts as a turn from there.</source>
        <translation>出生时随机取得并加到旋转上的角度，旋转由此成为从该角度起的转动量。</translation>
    </message>
    <message>
        <source>The width of a sprite. At 0 it is hidden, and below 0 too unless it mirrors.</source>
        <translation>精灵的宽度。为 0 时不显示；小于 0 时，若不镜像也不显示。</translation>
    </message>
    <message>
        <source>The distance from the emitter at death, reached at an even pace if there is no drag. A negative one lies past the center.</source>
        <translation>消亡时到发射器的距离；没有阻力时匀速到达。负值表示越过中心。</translation>
    </message>
    <message>
        <source>The imported value was outside what Driftless allows, and is set to the nearest that it does. Check this setting in the editor.</source>
        <translation>导入的值超出了 Driftless 允许的范围，已改为最接近的允许值。请在编辑器中检查此设置。</translation>
    </message>
    <message>
        <source>The count or the lifespan is 0, so no particle is ever seen, in the original either. Raise Rate and Lifetime to see some.</source>
        <translation>数量或寿命为 0，因此看不到任何粒子，原效果也是如此。调高“发射率”和“生命周期”即可看到。</translation>
    </message>
    <message>
        <source>Some start radii come out below 0, which puts those particles on the far side of the center. Here all start on the near side. Widen the shape&apos;s Arc sweep to get some there.</source>
        <translation>部分起始半径小于 0，这些粒子原本位于中心的另一侧。这里全部从同一侧出发。加大形状的“扫过角度”可让另一侧也有粒子。</translation>
    </message>
    <message>
        <source>This color, with its variance, goes outside 0 to 1. The original stays at the limit for a while; here the color starts to change at once. Add a stop to Color to hold it longer.</source>
        <translation>此颜色加上随机变化后超出 0 到 1。原效果会在极限值停留一会儿，这里颜色立即开始变化。在“颜色”中添加色标可使其保持更久。</translation>
    </message>
    <message>
        <source>The blend pair {0}/{1} has no equal here, and is drawn as {2}, the nearest. If it looks wrong, try another Blend.</source>
        <translation>混合因子 {0}/{1} 在这里没有对应的模式，按最接近的 {2} 绘制。如果看起来不对，请换一种“混合模式”。</translation>
    </message>
    <message>
        <source>libGDX picks a new delay and duration from their ranges each time it plays. Here they are always the middle ones; Delay and Length change them.</source>
        <translation>libGDX 每次播放都从范围中重新选取延迟和持续时间。这里固定为中间值，可用“延迟”和“时长”修改。</translation>
    </message>
    <message>
        <source>All emitters share the effect&apos;s cycle of {0} s, so this one&apos;s is stretched to fit. To keep its own pace, move it to an effect of its own.</source>
        <translation>所有发射器共用效果的 {0} 秒周期，因此此发射器的周期被拉伸以适应。若要保持原有节奏，请把它移到单独的效果中。</translation>
    </message>
    <message>
        <source>libGDX picks a new life for each of this emitter&apos;s cycles. Here one lasts for the effect&apos;s cycle of {0} s. Turn off Same lifetime to give each particle its own.</source>
        <translation>libGDX 在此发射器的每个周期重新选取寿命。这里一个寿命会沿用整个 {0} 秒的效果周期。关闭“相同生命周期”可让每个粒子各自选取。</translation>
    </message>
    <message>
        <source>The minimum count is kept up during the delay too, where libGDX lets it fall. Set Keep alive to 0 for a clean pause.</source>
        <translation>延迟期间也会维持最小数量，而 libGDX 会任其减少。把“最少存活数”设为 0 可得到完整的停顿。</translation>
    </message>
    <message>
        <source>&quot;behind&quot; asks the game to draw this emitter behind its other objects, and is not kept. Order the layers in your game instead.</source>
        <translation>“behind”要求游戏把此发射器画在其他对象后面，此选项不会保留。请改在游戏中安排图层顺序。</translation>
    </message>
    <message>
        <source>libGDX picks the low and the high value separately. Here one pick sets both, so particles differ from each other a little less. Widen the range if they look too alike.</source>
        <translation>libGDX 分别选取低值和高值。这里一次选取同时决定两者，因此粒子之间的差异略小。如果看起来太相似，请加宽范围。</translation>
    </message>
    <message>
        <source>The high value is relative, so in libGDX each particle changes by that much from its own start. Here Start and End are picked separately, so some change more and some less. Narrow them if it shows.</source>
        <translation>高值是相对值，在 libGDX 中每个粒子从各自的起始值变化这么多。这里“起始”和“结束”分别选取，因此变化有大有小。如果明显，请缩小它们的范围。</translation>
    </message>
    <message>
        <source>The maximum count is 0, so no particle is ever seen, in libGDX either. Raise Capacity and Rate to see some.</source>
        <translation>最大数量为 0，因此看不到任何粒子，在 libGDX 中也是如此。调高“容量”和“发射率”即可看到。</translation>
    </message>
    <message>
        <source>libGDX picks a new rate from this range each time it plays. Here it is always the middle one; Rate changes it.</source>
        <translation>libGDX 每次播放都从此范围重新选取发射率。这里固定为中间值，可用“发射率”修改。</translation>
    </message>
    <message>
        <source>libGDX picks a new width and height from their ranges each time it plays. Here they are always the middle ones; Shape changes them.</source>
        <translation>libGDX 每次播放都从范围中重新选取宽度和高度。这里固定为中间值，可在“形状”中修改。</translation>
    </message>
    <message>
        <source>The width and the height have different timelines. Here both follow that of the larger, as Shape scale under Birth over time.</source>
        <translation>宽度和高度的时间线不同。这里两者都跟随较大者的时间线，即“初始值随时间变化”中的“形状缩放”。</translation>
    </message>
    <message>
        <source>The random X and Y offsets are added to the size of the rectangle, so its edges are sharper than in libGDX.</source>
        <translation>随机的 X、Y 偏移已加到矩形的大小上，因此边缘比 libGDX 中更分明。</translation>
    </message>
    <message>
        <source>A line or an ellipse cannot also have random X and Y offsets, so their middle is used as the Position. Enlarge the Shape for more scatter.</source>
        <translation>线段或椭圆不能再带随机的 X、Y 偏移，因此取其中间值作为“位置”。想要更分散，请放大“形状”。</translation>
    </message>
    <message>
        <source>Particles leave the ellipse square to its rim. In libGDX they fan out as from a circle, so more of them head along its long side. A Height ratio nearer to 1 lessens the difference.</source>
        <translation>粒子垂直于椭圆边缘射出。在 libGDX 中它们像从圆上那样散开，因此沿长轴方向的更多。“高度比例”越接近 1，差别越小。</translation>
    </message>
    <message>
        <source>In libGDX, aligned sprites follow the Angle timeline alone. Here they follow the real motion, wind and gravity included, or keep their first angle if they stand still. See Align.</source>
        <translation>在 libGDX 中，对齐的精灵只跟随角度时间线。这里它们跟随包括风和重力在内的实际运动，静止时则保持最初的角度。参见“对齐”。</translation>
    </message>
    <message>
        <source>The relative rotation becomes a steady Spin that suits the average lifetime, so short-lived particles turn less than in libGDX, and long-lived ones more.</source>
        <translation>相对旋转变为按平均生命周期计算的匀速“自转”，因此短命的粒子比 libGDX 中转得少，长命的转得多。</translation>
    </message>
    <message>
        <source>This ease is code or a name, which cannot be read, so values change evenly over life. Bend the Over life curves to match.</source>
        <translation>此缓动是代码或名称，无法读取，因此数值随生命均匀变化。请调整“随生命变化”曲线来匹配。</translation>
    </message>
    <message>
        <source>The unknown behavior {0} is not one of pixi&apos;s own, and is dropped. Whatever it did has to be set up by hand.</source>
        <translation>未知行为 {0} 不是 pixi 自带的，已丢弃。它的作用需要手动设置。</translation>
    </message>
    <message>
        <source>The unknown shape {0} is not one of pixi&apos;s own, so particles start at one point. Choose a Shape to spread them.</source>
        <translation>未知形状 {0} 不是 pixi 自带的，因此粒子从一个点出发。请选择一种“形状”使其散开。</translation>
    </message>
    <message>
        <source>pixi gives particles these images in turn. Here each takes one at random, in the same proportions.</source>
        <translation>pixi 把这些图像轮流分给粒子。这里每个粒子随机取一张，比例相同。</translation>
    </message>
    <message>
        <source>These animations differ in length or speed, or are too many. Here those that fit are stretched to the longest, and play at the first one&apos;s frame rate. For exact timing, add an emitter for each.</source>
        <translation>这些动画的长度或速度不同，或者数量过多。这里把放得下的动画拉伸到最长的长度，并按第一个动画的帧率播放。若要时间完全一致，请为每个动画添加一个发射器。</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>允许超出</translation>
    </message>
    <message>
        <source>Lets a channel be drawn past 0 or 1, so that it stays at that limit for part of the life.</source>
        <translation>允许通道的随机值超出 0 或 1，使其在生命的一段时间内停在该极限值。</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>动画数</translation>
    </message>
    <message>
        <source>Splits the frames into this many animations of equal length. Each particle plays one at random.</source>
        <translation>把各帧分成这么多个等长的动画。每个粒子随机播放其中一个。</translation>
    </message>
    <message>
        <source>pixi skips particles at random. Here as many come on average, but evenly spaced in time.</source>
        <translation>pixi 会随机跳过粒子。这里平均数量相同，但在时间上均匀分布。</translation>
    </message>
    <message>
        <source>The emitter stops before its first wave, so no particle is ever seen, in pixi either. Set a Rate to see some.</source>
        <translation>发射器在第一波之前就停止了，因此看不到任何粒子，在 pixi 中也是如此。设置“发射率”即可看到。</translation>
    </message>
    <message>
        <source>The formula {0} is not plain arithmetic and is never run, so particles fly straight. Bend their path with Steering or Added velocity.</source>
        <translation>公式 {0} 不是单纯的算术，不会被运行，因此粒子沿直线飞行。可用“转向”或“额外速度”使路径弯曲。</translation>
    </message>
    <message>
        <source>The formula becomes a curve under Added velocity or Steering. It fits a particle of average speed and lifetime; others follow a stretched or squeezed copy.</source>
        <translation>公式变为“额外速度”或“转向”中的曲线。它符合速度和生命周期为平均值的粒子，其他粒子的路径会被拉长或压缩。</translation>
    </message>
    <message>
        <source>The blend mode {0} has no equal here, and is drawn as Normal. If it looks wrong, try another Blend.</source>
        <translation>混合模式 {0} 在这里没有对应的模式，按“正常”绘制。如果看起来不对，请换一种“混合模式”。</translation>
    </message>
    <message>
        <source>The chain has no length, so particles start at one point. Choose another Shape to spread them.</source>
        <translation>折线没有长度，因此粒子从一个点出发。请选择其他“形状”使其散开。</translation>
    </message>
    <message>
        <source>The separate chains become one image mask, 256 pixels across, which emits along the same lines. Their points can no longer be dragged.</source>
        <translation>多条折线合并为一张 256 像素宽的图像遮罩，仍沿相同的线条发射。它们的点不能再拖动。</translation>
    </message>
    <message>
        <source>The wave goes around more than once. Here its particles are spaced evenly over one turn, so their angles differ from those in pixi.</source>
        <translation>这一波粒子绕了不止一圈。这里它们均匀分布在一圈上，因此角度与 pixi 中不同。</translation>
    </message>
    <message>
        <source>The images are too large for one flipbook, so only the first is used. Make them smaller and import again.</source>
        <translation>图像太大，放不进一个序列帧，因此只使用第一张。请缩小图像后重新导入。</translation>
    </message>
    <message>
        <source>The effect names no image, so {0} from its folder is used. If that is the wrong one, choose another Texture and check the Size.</source>
        <translation>效果没有指定图像，因此使用其文件夹中的 {0}。如果不对，请另选“贴图”并检查“大小”。</translation>
    </message>
    <message>
        <source>There is no image to draw with, so a built-in soft disc stands in. Put the image beside the original and import again, or choose a Texture.</source>
        <translation>没有可用的图像，以内置的柔边圆代替。请把图像放在原文件旁边后重新导入，或选择一个“贴图”。</translation>
    </message>
    <message>
        <source>the emitter plays only in the first cycle, so the effect cannot be seamless</source>
        <translation>该发射器只在第一个周期播放，因此效果无法无缝循环</translation>
    </message>
    <message>
        <source>Turn this off to fire only in the first cycle of a looping effect.</source>
        <translation>关闭后，只在循环效果的第一个周期触发。</translation>
    </message>
    <message>
        <source>Own draws</source>
        <translation>单独抽取</translation>
    </message>
    <message>
        <source>A shared lifetime or start age is drawn for each firing, in place of each cycle.</source>
        <translation>共用的生命周期或起始年龄在每次触发时抽取，而不是每个周期抽取一次。</translation>
    </message>
    <message>
        <source>Enforce limit</source>
        <translation>强制限速</translation>
    </message>
    <message>
        <source>Slows bodies to the speed limit. Off, the limit only sets the merge and split thresholds.</source>
        <translation>把天体减速到速度上限。关闭后，上限只用于确定合并与分裂的阈值。</translation>
    </message>
    <message>
        <source>Mirror below 0</source>
        <translation>小于 0 时镜像</translation>
    </message>
    <message>
        <source>A negative size or height mirrors the sprite, in place of hiding it, as when a coin turns.</source>
        <translation>大小或高度为负时镜像精灵而不是隐藏它，就像硬币翻转。</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>目标朝向</translation>
    </message>
    <message>
        <source>The direction that every particle has turned to where the curve is 1, in place of an angle. 270 and -90 are reached by opposite turns.</source>
        <translation>曲线为 1 时所有粒子转到的方向，用来代替转角。270 与 -90 的转动方向相反。</translation>
    </message>
    <message>
        <source>Multiplies the turn over a particle&apos;s life.</source>
        <translation>在粒子的生命周期内与转角相乘。</translation>
    </message>
    <message>
        <source>The full width of the launch cone. Past 360 it overlaps itself.</source>
        <translation>发射锥的完整张角。超过 360 后会自相重叠。</translation>
    </message>
    <message>
        <source>{0} is not copied, and no particle is drawn with it: {1}</source>
        <translation>未复制 {0}，也没有粒子用它绘制：{1}</translation>
    </message>
    <message>
        <source>The export would replace {0}, which no earlier export is known to have written. Choose another name, or move that file away.</source>
        <translation>导出会覆盖 {0}，但无法确认它是之前导出的文件。请换一个名称，或把该文件移走。</translation>
    </message>
    <message>
        <source>The effect&apos;s textures have {0} pixels in all, and the limit is {1}. Make them smaller.</source>
        <translation>效果的贴图共有 {0} 个像素，上限为 {1}。请缩小贴图。</translation>
    </message>
    <message>
        <source>The key {0} is ignored, as {1} ignores it in such a file. Nothing is lost.</source>
        <translation>已忽略键 {0}，{1} 在这类文件中同样会忽略它。没有丢失任何内容。</translation>
    </message>
    <message>
        <source>Solar2D raises the draws that come out below 0 to 0, so a share of its particles have exactly 0. Here all are drawn evenly from 0 up.</source>
        <translation>Solar2D 把小于 0 的随机值提高到 0，因此有一部分粒子恰好为 0。这里全部从 0 起均匀抽取。</translation>
    </message>
    <message>
        <source>The start angles span more than a full turn, so the original has more particles where they overlap. Here they start evenly all around.</source>
        <translation>起始角度超过一整圈，原效果在重叠处粒子更多。这里粒子沿整圈均匀出发。</translation>
    </message>
    <message>
        <source>Egret hides what leaves this rectangle. Here all is drawn; clip the effect in your game.</source>
        <translation>Egret 会隐藏离开此矩形的部分。这里全部绘制；请在游戏中裁剪效果。</translation>
    </message>
    <message>
        <source>With this blend pair a particle does not fade as its alpha falls, but turns additive. Here it gives as much light, in one Blend for all its life.</source>
        <translation>在这对混合因子下，粒子的 alpha 降低时不会淡出，而是变为叠加。这里亮度相同，但整个生命周期只用一种“混合模式”。</translation>
    </message>
    <message>
        <source>This is not a particle effect in a format that can be imported: {0}.</source>
        <translation>这不是可导入格式的粒子效果。可导入的格式：{0}。</translation>
    </message>
    <message>
        <source>{1} The file was read as {0}.</source>
        <translation>{1}该文件按 {0} 格式读取。</translation>
    </message>
    <message>
        <source>This setting has no equal here, and is dropped.</source>
        <translation>此设置在这里没有对应项，已舍弃。</translation>
    </message>
    <message>
        <source>Only a config of plain numbers can be imported. Remove this key, and set up what it did in the editor.</source>
        <translation>只能导入由纯数字组成的配置。请删除此键，并在编辑器中重新设置它的作用。</translation>
    </message>
    <message>
        <source>The game&apos;s code sets this emitter off, and may say with how many particles. Here one burst of its quantity comes at the start; Bursts changes it.</source>
        <translation>此发射器由游戏代码触发，粒子数量也可能由代码指定。这里在开始时按其 quantity 爆发一次，可在“爆发”中修改。</translation>
    </message>
    <message>
        <source>A value that changes over a particle&apos;s life cannot be imported for this key. Give a number, or min and max.</source>
        <translation>此键不能导入随粒子生命周期变化的值。请给出一个数字，或 min 和 max。</translation>
    </message>
    <message>
        <source>Phaser picks an acceleration for each particle. Here all have the middle one.</source>
        <translation>Phaser 为每个粒子选取加速度。这里全部使用中间值。</translation>
    </message>
    <message>
        <source>This is a list of several configs. Save each in a file of its own, and import those.</source>
        <translation>这是包含多个配置的列表。请把每个配置单独存为文件后再导入。</translation>
    </message>
    <message>
        <source>Phaser gives each particle one of a few values. Here it takes any value from the least to the greatest.</source>
        <translation>Phaser 从几个值中为每个粒子选一个。这里会取最小值到最大值之间的任意值。</translation>
    </message>
    <message>
        <source>The values are joined by straight lines. Make the curve&apos;s keys smooth to round them.</source>
        <translation>各值之间以直线相连。把曲线的关键帧设为平滑即可变得圆润。</translation>
    </message>
    <message>
        <source>Must be a number, a list, or have min and max, start and end, or values, not {0}.</source>
        <translation>必须是数字、列表，或含有 min 和 max、start 和 end 或 values，而不是 {0}。</translation>
    </message>
    <message>
        <source>In pixi a particle loses its direction once its speed is 0 or less, so the speeds after that are dropped. Change Speed over life to have it move on.</source>
        <translation>在 pixi 中，粒子速度降到 0 或以下后就失去方向，因此之后的速度已舍弃。修改速度随生命周期的曲线可让它继续运动。</translation>
    </message>
    <message>
        <source>The file has more than the limit of {0} comments and unknown keys.</source>
        <translation>文件中的注释和未知键超过了 {0} 个的上限。</translation>
    </message>
    <message>
        <source>This is a pipe or a device, not a file.</source>
        <translation>这是管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>more follows the last bracket</source>
        <translation>最后一个括号之后还有内容</translation>
    </message>
    <message>
        <source>a key in double quotes is expected</source>
        <translation>此处应为带双引号的键</translation>
    </message>
    <message>
        <source>a colon is missing</source>
        <translation>缺少冒号</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing</source>
        <translation>缺少逗号或右括号</translation>
    </message>
    <message>
        <source>a text lacks its closing quote, or holds a tab or a backslash that is not doubled</source>
        <translation>文本缺少结束引号，或含有制表符或未成对的反斜杠</translation>
    </message>
    <message>
        <source>a number is too large</source>
        <translation>数字过大</translation>
    </message>
    <message>
        <source>a value is missing or misspelled</source>
        <translation>值缺失或拼写有误</translation>
    </message>
    <message>
        <source>This is not valid JSON ({1}), near {0}.</source>
        <translation>这不是有效的 JSON（{1}），位置在 {0} 附近。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Open the file in a text editor, in the encoding that it was written in, and save it as UTF-8.</source>
        <translation>这不是 UTF-8 文本。请在文本编辑器中按其原有编码打开文件，再另存为 UTF-8。</translation>
    </message>
    <message>
        <source>How many bodies the cloud starts with. G and the body radius follow, unless you set them.</source>
        <translation>天体云初始的天体数量。G 和天体半径会随之调整，除非你手动设置。</translation>
    </message>
    <message>
        <source>This makes {0} corners of colliders in all. The limit is {1}.</source>
        <translation>这使碰撞体的顶点总数达到 {0}，上限为 {1}。</translation>
    </message>
    <message>
        <source>Must be one number within the range.</source>
        <translation>必须是范围内的一个数。</translation>
    </message>
    <message>
        <source>Must be a color: [r, g, b, a] from 0 to 1, or &quot;#rrggbbaa&quot;.</source>
        <translation>必须是颜色：0 到 1 之间的 [r, g, b, a]，或 &quot;#rrggbbaa&quot;。</translation>
    </message>
    <message>
        <source>Must be a point: [x, y].</source>
        <translation>必须是一个点：[x, y]。</translation>
    </message>
    <message>
        <source>Must be true or false.</source>
        <translation>必须是 true 或 false。</translation>
    </message>
    <message>
        <source>A parameter needs a name, without an equals sign.</source>
        <translation>参数需要一个不含等号的名称。</translation>
    </message>
    <message>
        <source>Another parameter is already named {0}.</source>
        <translation>已有另一个参数名为 {0}。</translation>
    </message>
    <message>
        <source>{0} cannot take {1} numbers.</source>
        <translation>{0} 不能接受 {1} 个数。</translation>
    </message>
    <message>
        <source>Keys must be in order, but {0} comes after {1}.</source>
        <translation>关键帧必须按顺序排列，但 {0} 排在了 {1} 之后。</translation>
    </message>
    <message>
        <source>A track needs keys or a parameter.</source>
        <translation>轨道需要关键帧或参数。</translation>
    </message>
    <message>
        <source>No parameter is named {0}.</source>
        <translation>没有名为 {0} 的参数。</translation>
    </message>
    <message>
        <source>A color or a point is taken as it is, so it can have no keys.</source>
        <translation>颜色或点按原值使用，因此不能有关键帧。</translation>
    </message>
    <message>
        <source>{0} is not of the same kind as {1}.</source>
        <translation>{0} 与 {1} 的类型不同。</translation>
    </message>
    <message>
        <source>There is no property {0} here.</source>
        <translation>这里没有属性 {0}。</translation>
    </message>
    <message>
        <source>{0} cannot have a track, but its &quot;start&quot; can.</source>
        <translation>{0} 不能有轨道，但它的 &quot;start&quot; 可以。</translation>
    </message>
    <message>
        <source>{0} cannot have a track.</source>
        <translation>{0} 不能有轨道。</translation>
    </message>
    <message>
        <source>Another track already sets {0}. This one can multiply or add.</source>
        <translation>已有另一条轨道在设置 {0}。这一条可以相乘或相加。</translation>
    </message>
    <message>
        <source>A rate can only be set or multiplied, and by nothing below 0.</source>
        <translation>速率只能设置或相乘，且不能用小于 0 的数。</translation>
    </message>
    <message>
        <source>This does nothing, since {0} has no value to change.</source>
        <translation>{0} 没有可改变的值，因此这条轨道不起作用。</translation>
    </message>
    <message>
        <source>These tracks can take {0} too far. {1}</source>
        <translation>这些轨道可能使 {0} 超出范围。{1}</translation>
    </message>
    <message>
        <source>Within the ranges of the parameters, about {0} particles can be alive.</source>
        <translation>在参数的范围内，可能同时存活约 {0} 个粒子。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Values that a game sets while the effect plays.</source>
        <translation>游戏在特效播放时设置的值。</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>到达</translation>
    </message>
    <message>
        <source>Inherit direction</source>
        <translation>继承方向</translation>
    </message>
    <message>
        <source>Turns the child emitter so that its direction of 0 is the way that the parent moves.</source>
        <translation>旋转子发射器，使其 0 度方向与父粒子的运动方向一致。</translation>
    </message>
    <message>
        <source>Inherit color</source>
        <translation>继承颜色</translation>
    </message>
    <message>
        <source>Multiplies a child&apos;s color by the parent&apos;s, without its alpha.</source>
        <translation>将子粒子的颜色乘以父粒子的颜色，不含不透明度。</translation>
    </message>
    <message>
        <source>Inherit size</source>
        <translation>继承大小</translation>
    </message>
    <message>
        <source>A parent of twice its usual start size has children of twice their size.</source>
        <translation>父粒子的初始大小是通常的两倍时，子粒子也大一倍。</translation>
    </message>
    <message>
        <source>Inherit spin</source>
        <translation>继承自转</translation>
    </message>
    <message>
        <source>Adds the parent&apos;s angle and spin to a child&apos;s.</source>
        <translation>把父粒子的角度和自转加到子粒子上。</translation>
    </message>
    <message>
        <source>Align to surface</source>
        <translation>对齐表面</translation>
    </message>
    <message>
        <source>Turns the child emitter so that its direction of 90 points out of the surface that was hit.</source>
        <translation>旋转子发射器，使其 90 度方向指向被撞表面的外侧。</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Multiplies the color of all particles.</source>
        <translation>与所有粒子的颜色相乘。</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Multiplies red, green and blue.</source>
        <translation>与红、绿、蓝相乘。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Multiplies the size of all live particles, with their trails and ribbons.</source>
        <translation>与所有存活粒子及其拖尾、条带的大小相乘。</translation>
    </message>
    <message>
        <source>Scale at birth</source>
        <translation>出生时缩放</translation>
    </message>
    <message>
        <source>Like the scale, but a particle keeps the one that it was born with.</source>
        <translation>与缩放相同，但粒子保持出生时的值。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Where each particle is at the end of its life.</source>
        <translation>每个粒子在生命结束时所在的位置。</translation>
    </message>
    <message>
        <source>Free flight</source>
        <translation>自由飞行</translation>
    </message>
    <message>
        <source>The share of its life that a particle flies before it heads for the target.</source>
        <translation>粒子飞向目标之前，自由飞行所占的生命比例。</translation>
    </message>
    <message>
        <source>The way from its own flight (0) to the target (1), over the rest of its life.</source>
        <translation>在余下的生命中，从自身飞行 (0) 到目标 (1) 的过程。</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>弧度</translation>
    </message>
    <message>
        <source>How far it swings to the left on the way, as a share of the distance.</source>
        <translation>途中向左偏出的程度，以距离的比例计。</translation>
    </message>
    <message>
        <source>Own end</source>
        <translation>自身终点</translation>
    </message>
    <message>
        <source>Where the beam ends by itself, seen from the emitter.</source>
        <translation>光束本身的终点，相对于发射器。</translation>
    </message>
    <message>
        <source>Where that end is put.</source>
        <translation>该终点要放到的位置。</translation>
    </message>
    <message>
        <source>Arrive at a target</source>
        <translation>到达目标</translation>
    </message>
    <message>
        <source>Eases each particle from its own flight onto a point.</source>
        <translation>让每个粒子从自身的飞行平滑地移到一个点。</translation>
    </message>
    <message>
        <source>Span to a target</source>
        <translation>延伸到目标</translation>
    </message>
    <message>
        <source>Turns and stretches a beam or a bolt so that it ends at a point.</source>
        <translation>旋转并拉伸光束或闪电，使其止于一个点。</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>放置方式</translation>
    </message>
    <message>
        <source>How it follows when a game moves, turns, flips or scales the effect.</source>
        <translation>游戏移动、旋转、翻转或缩放特效时，它如何跟随。</translation>
    </message>
    <message>
        <source>Carried along</source>
        <translation>随特效移动</translation>
    </message>
    <message>
        <source>Stays upright</source>
        <translation>保持直立</translation>
    </message>
    <message>
        <source>Stays in the world</source>
        <translation>留在世界中</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Drive its properties by time or by a parameter.</source>
        <translation>用时间或参数驱动它的属性。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Moves the whole collider.</source>
        <translation>移动整个碰撞体。</translation>
    </message>
    <message>
        <source>Kill radius</source>
        <translation>吸收半径</translation>
    </message>
    <message>
        <source>A particle that comes this near has arrived, and dies.</source>
        <translation>进入此距离的粒子视为到达，随即消亡。</translation>
    </message>
    <message>
        <source>Moves the whole field.</source>
        <translation>移动整个力场。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Seconds into the cycle, or a value of the parameter. Two keys at one place are a step.</source>
        <translation>周期内的秒数，或参数的值。同一位置的两个关键帧构成阶跃。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>In the form and the unit of the property.</source>
        <translation>采用该属性的形式和单位。</translation>
    </message>
    <message>
        <source>The way to the next key.</source>
        <translation>到下一个关键帧的过渡方式。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>缓入</translation>
    </message>
    <message>
        <source>Slow end</source>
        <translation>缓出</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>In place of the ease: the pace on leaving this key and on reaching the next, where 1 is even.</source>
        <translation>代替缓动：离开此关键帧和到达下一个关键帧时的快慢，1 为匀速。</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>The keys that lead to what it drives, such as motion.speed.</source>
        <translation>指向被驱动属性的键，例如 motion.speed。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The parameter that drives it. Without one, the effect&apos;s time does.</source>
        <translation>驱动它的参数。没有参数时由特效的时间驱动。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>What it does to the property&apos;s own value.</source>
        <translation>它如何作用于属性本身的值。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Its values, in order. Without any, it has the parameter&apos;s value.</source>
        <translation>按顺序排列的各个值。没有关键帧时取参数的值。</translation>
    </message>
    <message>
        <source>Games and tracks refer to the parameter by this name. It must be unique.</source>
        <translation>游戏和轨道通过此名称引用参数，名称不能重复。</translation>
    </message>
    <message>
        <source>The kind of value.</source>
        <translation>值的类型。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Its value until a game sets one. Left out, it is 1, white, the origin or on.</source>
        <translation>游戏设置之前的值。省略时为 1、白色、原点或开。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>A game&apos;s value is held within this.</source>
        <translation>游戏设置的值会限制在此范围内。</translation>
    </message>
    <message>
        <source>Particles arrive only if their life has an end, and the ease ends at 1.</source>
        <translation>只有寿命有限且缓动止于 1 时，粒子才会到达。</translation>
    </message>
    <message>
        <source>A beam cannot end where it starts.</source>
        <translation>光束的终点不能与起点重合。</translation>
    </message>
    <message>
        <source>Must be a number, a range, a vector, a color, true or false, not {0}.</source>
        <translation>必须是数、范围、向量、颜色、true 或 false，而不是 {0}。</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>tracks</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>This needs a name.</source>
        <translation>需要一个名称。</translation>
    </message>
    <message>
        <source>Another one is already named {0}.</source>
        <translation>已有另一项名为 {0}。</translation>
    </message>
    <message>
        <source>No group is named {0}.</source>
        <translation>没有名为 {0} 的组。</translation>
    </message>
    <message>
        <source>A group cannot lie in itself.</source>
        <translation>组不能位于自身之内。</translation>
    </message>
    <message>
        <source>With those of the groups around it, the speed is {0}. It must be from 0.001 to 1000.</source>
        <translation>连同外层各组，速度为 {0}。它必须在 0.001 到 1000 之间。</translation>
    </message>
    <message>
        <source>No path is named {0}.</source>
        <translation>没有名为 {0} 的路径。</translation>
    </message>
    <message>
        <source>A path needs two nodes to lead anywhere.</source>
        <translation>路径至少需要两个节点。</translation>
    </message>
    <message>
        <source>A row may hold only #, dots and the letters of the palette, not {0}.</source>
        <translation>每行只能包含 #、点和调色板的字母，不能是 {0}。</translation>
    </message>
    <message>
        <source>Must be &quot;#rrggbb&quot; or &quot;#rrggbbaa&quot;, not {0}.</source>
        <translation>必须是 &quot;#rrggbb&quot; 或 &quot;#rrggbbaa&quot;，而不是 {0}。</translation>
    </message>
    <message>
        <source>A point that the path goes through.</source>
        <translation>路径经过的一个点。</translation>
    </message>
    <message>
        <source>Handle in</source>
        <translation>入手柄</translation>
    </message>
    <message>
        <source>Where the path comes from, seen from the point.</source>
        <translation>从该点看，路径来自何处。</translation>
    </message>
    <message>
        <source>Handle out</source>
        <translation>出手柄</translation>
    </message>
    <message>
        <source>Where the path heads, seen from the point.</source>
        <translation>从该点看，路径去往何处。</translation>
    </message>
    <message>
        <source>The parameter that the variant sets.</source>
        <translation>该变体设置的参数。</translation>
    </message>
    <message>
        <source>In place of the parameter&apos;s default.</source>
        <translation>代替参数的默认值。</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Turns every color around the color wheel: 120 makes red green.</source>
        <translation>沿色轮转动每种颜色：120 会把红色变成绿色。</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>0 makes every color gray.</source>
        <translation>0 会把每种颜色变成灰色。</translation>
    </message>
    <message>
        <source>Its members refer to the group by this name. It must be unique.</source>
        <translation>成员通过此名称引用该组。名称必须唯一。</translation>
    </message>
    <message>
        <source>A disabled group disables all that is in it.</source>
        <translation>禁用组会禁用其中的一切。</translation>
    </message>
    <message>
        <source>Where the group&apos;s origin is.</source>
        <translation>组的原点所在的位置。</translation>
    </message>
    <message>
        <source>Turns the group, counterclockwise.</source>
        <translation>逆时针转动该组。</translation>
    </message>
    <message>
        <source>Multiplies every length, speed and acceleration in the group.</source>
        <translation>乘到组内的每个长度、速度和加速度上。</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Mirrors the group in x.</source>
        <translation>沿 x 镜像该组。</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Mirrors the group in y.</source>
        <translation>沿 y 镜像该组。</translation>
    </message>
    <message>
        <source>Time offset</source>
        <translation>时间偏移</translation>
    </message>
    <message>
        <source>Delays all that is in the group.</source>
        <translation>延迟组内的一切。</translation>
    </message>
    <message>
        <source>Playing speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Plays all that is in the group this many times as fast.</source>
        <translation>以此倍速播放组内的一切。</translation>
    </message>
    <message>
        <source>Recolor</source>
        <translation>重新着色</translation>
    </message>
    <message>
        <source>Changes the colors of all that is in the group.</source>
        <translation>改变组内一切的颜色。</translation>
    </message>
    <message>
        <source>The kind of path.</source>
        <translation>路径的种类。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Circle or arc</source>
        <translation>圆或圆弧</translation>
    </message>
    <message>
        <source>Emitters refer to the path by this name. It must be unique.</source>
        <translation>发射器通过此名称引用该路径。名称必须唯一。</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>Joins the last node to the first.</source>
        <translation>把最后一个节点连到第一个。</translation>
    </message>
    <message>
        <source>Even speed</source>
        <translation>匀速</translation>
    </message>
    <message>
        <source>Off, the way from each node to the next takes equally long.</source>
        <translation>关闭时，从每个节点到下一个节点用时相同。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>The points that the path goes through, in order.</source>
        <translation>路径依次经过的点。</translation>
    </message>
    <message>
        <source>One of the effect&apos;s paths. Its points are added to the emitter&apos;s position.</source>
        <translation>特效的一条路径。路径上的点会加到发射器的位置上。</translation>
    </message>
    <message>
        <source>When the ride begins in each cycle.</source>
        <translation>每个周期中何时开始沿路径移动。</translation>
    </message>
    <message>
        <source>How long the ride takes. Auto is the rest of the cycle.</source>
        <translation>沿路径移动用时多久。自动表示周期的剩余部分。</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>起始处</translation>
    </message>
    <message>
        <source>The share of the path at which it begins.</source>
        <translation>从路径的多大比例处开始。</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>圈数</translation>
    </message>
    <message>
        <source>How much of the path it covers. A negative number goes backward.</source>
        <translation>走过多少路径。负数表示倒着走。</translation>
    </message>
    <message>
        <source>The way from the start of the ride (0) to its end (1).</source>
        <translation>从移动的起点（0）到终点（1）的过程。</translation>
    </message>
    <message>
        <source>Aim along the path</source>
        <translation>沿路径瞄准</translation>
    </message>
    <message>
        <source>Turns the emitter so that its direction of 0 is the way that the path runs.</source>
        <translation>转动发射器，使其 0 度方向与路径的走向一致。</translation>
    </message>
    <message>
        <source>Games refer to the variant by this name. It must be unique.</source>
        <translation>游戏通过此名称引用该变体。名称必须唯一。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>The parameters that differ from their defaults.</source>
        <translation>与默认值不同的参数。</translation>
    </message>
    <message>
        <source>Changes the colors of the whole effect.</source>
        <translation>改变整个特效的颜色。</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Named versions of the effect, with other colors and parameters.</source>
        <translation>特效的命名版本，具有不同的颜色和参数。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Move, delay and recolor several items as one.</source>
        <translation>把多个项目作为整体来移动、延迟和重新着色。</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Curves that emitters, shapes and particles can share.</source>
        <translation>发射器、形状和粒子可以共用的曲线。</translation>
    </message>
    <message>
        <source>Ride a path</source>
        <translation>沿路径移动</translation>
    </message>
    <message>
        <source>Moves the emitter along a curved path.</source>
        <translation>让发射器沿曲线路径移动。</translation>
    </message>
    <message>
        <source>Both resolve close encounters. Precise takes any number of bodies as one group, which is more exact, and slow for many.</source>
        <translation>两者都能解算近距交会。精确模式把任意数量的天体当作一组，更准确，但天体多时较慢。</translation>
    </message>
    <message>
        <source>Gather into the shape</source>
        <translation>聚回形状</translation>
    </message>
    <message>
        <source>Each particle goes back to where it was born, in place of a target.</source>
        <translation>每个粒子回到出生的位置，而不是飞向目标。</translation>
    </message>
    <message>
        <source>One of the effect&apos;s paths. Its points are added to a particle&apos;s own flight.</source>
        <translation>特效的一条路径。路径上的点会加到粒子自身的飞行上。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The share of the path that a particle has covered, over its life.</source>
        <translation>粒子在生命期内已走过的路径比例。</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>牵引</translation>
    </message>
    <message>
        <source>How far the path has taken a particle from its own flight, over its life.</source>
        <translation>在生命期内，路径把粒子带离自身飞行的程度。</translation>
    </message>
    <message>
        <source>Follow a path</source>
        <translation>跟随路径</translation>
    </message>
    <message>
        <source>Carries each particle along a curved path.</source>
        <translation>带着每个粒子沿曲线路径运动。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>The group that it lies in, if any.</source>
        <translation>它所在的组（如果有）。</translation>
    </message>
    <message>
        <source>The way that the front moves: 0 is from left to right.</source>
        <translation>前沿移动的方向：0 表示从左到右。</translation>
    </message>
    <message>
        <source>How long after a particle appears the front sets off.</source>
        <translation>粒子出现多久之后前沿出发。</translation>
    </message>
    <message>
        <source>How long the front takes to cross the shape.</source>
        <translation>前沿扫过形状用时多久。</translation>
    </message>
    <message>
        <source>Image or text</source>
        <translation>图像或文字</translation>
    </message>
    <message>
        <source>Curved path</source>
        <translation>曲线路径</translation>
    </message>
    <message>
        <source>Rows of pixels from the top: a dot does not emit, # does, and so does a letter or digit, with its color.</source>
        <translation>自上而下的像素行：点不发射，# 发射，字母或数字也发射并带有各自的颜色。</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>The colors of the mask&apos;s letters, as #rrggbbaa: a to z, then A to Z, then 0 to 9.</source>
        <translation>遮罩中各字母的颜色，格式为 #rrggbbaa：先 a 到 z，再 A 到 Z，然后 0 到 9。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>The words that the editor has made the mask from.</source>
        <translation>编辑器用来生成遮罩的文字。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>The font that it used. Playing the effect needs none.</source>
        <translation>所用的字体。播放特效时不需要字体。</translation>
    </message>
    <message>
        <source>Spaces a burst evenly along the line or the outline, or puts particles on a mask&apos;s grid.</source>
        <translation>让一次爆发沿线段或轮廓均匀分布，或把粒子放在遮罩的网格上。</translation>
    </message>
    <message>
        <source>Release by a wipe</source>
        <translation>擦除式释放</translation>
    </message>
    <message>
        <source>Holds particles still until a front that sweeps over the shape reaches them. The wait counts toward their lifetime.</source>
        <translation>让粒子保持静止，直到扫过形状的前沿到达。等待的时间计入寿命。</translation>
    </message>
    <message>
        <source>the path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>the wipe</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Where the preset browser files the effect.</source>
        <translation>预设浏览器把该特效归入哪一类。</translation>
    </message>
    <message>
        <source>Blend frames</source>
        <translation>帧间混合</translation>
    </message>
    <message>
        <source>Fades each frame into the next.</source>
        <translation>让每一帧渐变到下一帧。</translation>
    </message>
    <message>
        <source>How far the band reaches inward, as a share of the radius.</source>
        <translation>环带向内延伸多远，以半径的比例表示。</translation>
    </message>
    <message>
        <source>Thickness over life</source>
        <translation>厚度随生命期</translation>
    </message>
    <message>
        <source>Multiplies the thickness over a particle&apos;s life.</source>
        <translation>在粒子的生命期内乘到厚度上。</translation>
    </message>
    <message>
        <source>Thickness along</source>
        <translation>沿程厚度</translation>
    </message>
    <message>
        <source>Multiplies the thickness from the head to the tail.</source>
        <translation>从头到尾乘到厚度上。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫过角度</translation>
    </message>
    <message>
        <source>The angle that it covers, counterclockwise from the sprite&apos;s right. 360 is a ring.</source>
        <translation>从精灵右侧起逆时针覆盖的角度。360 为整环。</translation>
    </message>
    <message>
        <source>Head over life</source>
        <translation>头部随生命期</translation>
    </message>
    <message>
        <source>How much of the sweep the head has covered.</source>
        <translation>头部已走过扫过角度的多少。</translation>
    </message>
    <message>
        <source>Tail over life</source>
        <translation>尾部随生命期</translation>
    </message>
    <message>
        <source>How much of the sweep the tail has covered.</source>
        <translation>尾部已走过扫过角度的多少。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Erosion, a gradient map, glow and flow.</source>
        <translation>侵蚀、渐变映射、辉光和流动。</translation>
    </message>
    <message>
        <source>Run out</source>
        <translation>收尾</translation>
    </message>
    <message>
        <source>The trail shortens after its particle has died, in place of vanishing.</source>
        <translation>粒子消亡后拖尾逐渐缩短，而不是立即消失。</translation>
    </message>
    <message>
        <source>Random flips</source>
        <translation>随机翻转</translation>
    </message>
    <message>
        <source>The chance that a sprite is mirrored left to right (x) and top to bottom (y).</source>
        <translation>精灵左右（x）和上下（y）镜像的概率。</translation>
    </message>
    <message>
        <source>Other pictures</source>
        <translation>其他图片</translation>
    </message>
    <message>
        <source>Each particle draws the first picture or one of these, at random.</source>
        <translation>每个粒子随机绘制第一张图片或其中之一。</translation>
    </message>
    <message>
        <source>A band around each particle, in place of its sprite.</source>
        <translation>围绕每个粒子的环带，用来代替精灵。</translation>
    </message>
    <message>
        <source>More at the tail</source>
        <translation>尾部加重</translation>
    </message>
    <message>
        <source>Added to the amount toward the tail of a trail, a ribbon or an arc.</source>
        <translation>越靠近拖尾、条带或圆弧的尾部，程度增加越多。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>What is eaten, from its lowest value on: noise, or a channel of the texture.</source>
        <translation>从最低值起被蚀去的对象：噪声或纹理的某个通道。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Noise scale</source>
        <translation>噪声缩放</translation>
    </message>
    <message>
        <source>Higher makes more and smaller holes.</source>
        <translation>越高，孔洞越多越小。</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>How gradually the edge fades. 0 is a hard cut.</source>
        <translation>边缘淡出的平缓程度。0 为硬切。</translation>
    </message>
    <message>
        <source>Edge width</source>
        <translation>边缘宽度</translation>
    </message>
    <message>
        <source>How far the edge&apos;s color reaches in.</source>
        <translation>边缘的颜色向内延伸多远。</translation>
    </message>
    <message>
        <source>Edge color</source>
        <translation>边缘颜色</translation>
    </message>
    <message>
        <source>The color along the eaten edge.</source>
        <translation>被蚀边缘上的颜色。</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>The color of each gray of the picture, from dark or faint to white.</source>
        <translation>图片中每级灰度的颜色，从暗淡到纯白。</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>色阶</translation>
    </message>
    <message>
        <source>Cuts the grays into this many hard steps, for a toon look. 0 is smooth.</source>
        <translation>把灰度切成这么多级硬色阶，得到卡通效果。0 为平滑。</translation>
    </message>
    <message>
        <source>Shift over life</source>
        <translation>偏移随生命期</translation>
    </message>
    <message>
        <source>Added to the gray, so that a falling curve cools the picture.</source>
        <translation>加到灰度上，因此下降的曲线会让图片冷却。</translation>
    </message>
    <message>
        <source>Keep alpha</source>
        <translation>保留不透明度</translation>
    </message>
    <message>
        <source>Turn this off to let the gradient&apos;s alpha alone make the outline.</source>
        <translation>关闭后，仅由渐变的不透明度决定轮廓。</translation>
    </message>
    <message>
        <source>How far the halo reaches, as a share of the picture&apos;s side.</source>
        <translation>光晕延伸多远，以图片边长的比例表示。</translation>
    </message>
    <message>
        <source>How dense the halo is.</source>
        <translation>光晕的浓度。</translation>
    </message>
    <message>
        <source>The halo&apos;s color. The particle&apos;s own multiplies it.</source>
        <translation>光晕的颜色。会乘以粒子自身的颜色。</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>滚动</translation>
    </message>
    <message>
        <source>How many pictures pass in a second, to the right and upward.</source>
        <translation>每秒向右和向上经过多少张图片。</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>How often the picture repeats each way.</source>
        <translation>图片在每个方向上重复多少次。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>扭曲</translation>
    </message>
    <message>
        <source>How far noise pushes the picture about, as a share of its side.</source>
        <translation>噪声把图片推开多远，以边长的比例表示。</translation>
    </message>
    <message>
        <source>Warp scale</source>
        <translation>扭曲缩放</translation>
    </message>
    <message>
        <source>Higher makes finer ripples.</source>
        <translation>越高，波纹越细。</translation>
    </message>
    <message>
        <source>Warp scroll</source>
        <translation>扭曲滚动</translation>
    </message>
    <message>
        <source>How fast the ripples travel.</source>
        <translation>波纹移动的快慢。</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>光强</translation>
    </message>
    <message>
        <source>Multiplies the light. Above 1, faint parts fill in and the core burns toward white.</source>
        <translation>乘到光量上。大于 1 时，暗淡处会变实，核心趋向白色。</translation>
    </message>
    <message>
        <source>Intensity over life</source>
        <translation>光强随生命期</translation>
    </message>
    <message>
        <source>Multiplies the intensity over a particle&apos;s life.</source>
        <translation>在粒子的生命期内乘到光强上。</translation>
    </message>
    <message>
        <source>Additive over life</source>
        <translation>相加随生命期</translation>
    </message>
    <message>
        <source>Slides the blend from normal (0) to additive (1).</source>
        <translation>让混合从正常（0）过渡到相加（1）。</translation>
    </message>
    <message>
        <source>As the blend says</source>
        <translation>按混合模式</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>侵蚀</translation>
    </message>
    <message>
        <source>Eats the picture away over a particle&apos;s life.</source>
        <translation>在粒子的生命期内逐渐蚀去图片。</translation>
    </message>
    <message>
        <source>Gradient map</source>
        <translation>渐变映射</translation>
    </message>
    <message>
        <source>Colors a gray picture through a gradient.</source>
        <translation>用渐变为灰度图片着色。</translation>
    </message>
    <message>
        <source>A soft halo from the picture&apos;s own shape.</source>
        <translation>由图片自身形状生成的柔和光晕。</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流动</translation>
    </message>
    <message>
        <source>Scrolls, repeats and warps the picture.</source>
        <translation>滚动、重复并扭曲图片。</translation>
    </message>
    <message>
        <source>A second picture, which stays in place and cuts the first to its shape.</source>
        <translation>第二张图片，保持不动，并把第一张裁成自己的形状。</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>爆发</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>冲击</translation>
    </message>
    <message>
        <source>Sparkle</source>
        <translation>闪光</translation>
    </message>
    <message>
        <source>Flare</source>
        <translation>耀斑</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>光芒</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>光条</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>月牙</translation>
    </message>
    <message>
        <source>Slash</source>
        <translation>斩痕</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>电弧</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>漩涡纹</translation>
    </message>
    <message>
        <source>Toon puff</source>
        <translation>卡通烟团</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云团</translation>
    </message>
    <message>
        <source>Toon flame</source>
        <translation>卡通火焰</translation>
    </message>
    <message>
        <source>Crack</source>
        <translation>裂纹</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Rune circle</source>
        <translation>符文法阵</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>护盾</translation>
    </message>
    <message>
        <source>Droplet</source>
        <translation>水滴</translation>
    </message>
    <message>
        <source>Splat</source>
        <translation>溅斑</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Toon star</source>
        <translation>卡通星星</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Runes (flipbook)</source>
        <translation>符文（序列帧）</translation>
    </message>
    <message>
        <source>Burning flame (flipbook)</source>
        <translation>燃烧的火焰（序列帧）</translation>
    </message>
    <message>
        <source>Billowing puff (flipbook)</source>
        <translation>翻滚的烟团（序列帧）</translation>
    </message>
    <message>
        <source>Spinning coin (flipbook)</source>
        <translation>旋转的金币（序列帧）</translation>
    </message>
    <message>
        <source>Crackling bolt (flipbook)</source>
        <translation>跳动的电弧（序列帧）</translation>
    </message>
    <message>
        <source>Snap to pixels</source>
        <translation>对齐到像素</translation>
    </message>
    <message>
        <source>Puts each sprite on whole pixels, so that it does not shimmer.</source>
        <translation>把每个精灵放在整像素上，避免闪烁。</translation>
    </message>
    <message>
        <source>How many colors are chosen from all the frames.</source>
        <translation>从所有帧中选出多少种颜色。</translation>
    </message>
    <message>
        <source>Your own colors, each as #rrggbb.</source>
        <translation>你自己的颜色，每个格式为 #rrggbb。</translation>
    </message>
    <message>
        <source>Alpha threshold</source>
        <translation>不透明度阈值</translation>
    </message>
    <message>
        <source>A pixel is opaque from this alpha on, and empty below it.</source>
        <translation>不透明度达到此值的像素完全不透明，低于此值则为空。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>A line of one pixel around the shapes.</source>
        <translation>形状周围一像素宽的线。</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>像素画</translation>
    </message>
    <message>
        <source>Few colors, hard alpha and an outline.</source>
        <translation>少量颜色、硬边缘和描边。</translation>
    </message>
    <message>
        <source>The effect has no variants to export.</source>
        <translation>该特效没有可导出的变体。</translation>
    </message>
    <message>
        <source>A seamless loop keeps its empty frames, so that it keeps its length.</source>
        <translation>无缝循环会保留空帧，以保持其长度。</translation>
    </message>
    <message>
        <source>Only a sprite sheet can have two layers.</source>
        <translation>只有精灵表可以分为两层。</translation>
    </message>
    <message>
        <source>Two layers are for any background, so they cannot have one of their own.</source>
        <translation>两层导出适用于任何背景，因此不能自带背景。</translation>
    </message>
    <message>
        <source>{0} screens or multiplies, which two layers match exactly only over black.</source>
        <translation>{0} 使用滤色或相乘，两层导出只有在黑色背景上才能完全一致。</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>所有变体</translation>
    </message>
    <message>
        <source>Exports each of the effect&apos;s variants, into files that are named after it.</source>
        <translation>导出特效的每个变体，文件以变体命名。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Exports this many seeds, from the effect&apos;s own on, so that a game need not repeat one.</source>
        <translation>从特效自己的种子起导出这么多个种子，使游戏不必重复同一个。</translation>
    </message>
    <message>
        <source>Trim frames</source>
        <translation>裁去空帧</translation>
    </message>
    <message>
        <source>Leaves out the empty frames at the start and at the end. A seamless loop keeps them.</source>
        <translation>略去开头和结尾的空帧。无缝循环会保留它们。</translation>
    </message>
    <message>
        <source>Trim borders</source>
        <translation>裁去边框</translation>
    </message>
    <message>
        <source>Cuts the frames to what any of them shows.</source>
        <translation>把各帧裁到任一帧有内容的范围。</translation>
    </message>
    <message>
        <source>Two layers</source>
        <translation>两层</translation>
    </message>
    <message>
        <source>Puts the light on a second sheet, to add over the first, so that it looks as in the editor on any background. It needs a sprite sheet without a background.</source>
        <translation>把光放在第二张表上，叠加到第一张之上，使其在任何背景上都与编辑器中一致。需要不带背景的精灵表。</translation>
    </message>
    <message>
        <source>gravity falling force</source>
        <translation>重力 下落 力</translation>
    </message>
    <message>
        <source>homing seek magnet</source>
        <translation>追踪 寻的 磁吸</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>发光</translation>
    </message>
    <message>
        <source>explosion one-shot</source>
        <translation>爆炸 一次性</translation>
    </message>
    <message>
        <source>maximum limit amount</source>
        <translation>最大 上限 数量</translation>
    </message>
    <message>
        <source>colour ramp</source>
        <translation>色彩 色带</translation>
    </message>
    <message>
        <source>amount quantity</source>
        <translation>数量 个数</translation>
    </message>
    <message>
        <source>angle aim</source>
        <translation>角度 瞄准</translation>
    </message>
    <message>
        <source>damping friction resistance</source>
        <translation>阻尼 摩擦 阻力</translation>
    </message>
    <message>
        <source>spritesheet sheet atlas animation</source>
        <translation>精灵表 图集 动画</translation>
    </message>
    <message>
        <source>duration lifespan</source>
        <translation>时长 生命周期</translation>
    </message>
    <message>
        <source>alpha transparency fade</source>
        <translation>透明度 淡出 alpha</translation>
    </message>
    <message>
        <source>location translation</source>
        <translation>地点 平移</translation>
    </message>
    <message>
        <source>warmup preroll preprocess</source>
        <translation>预热 预播 预处理</translation>
    </message>
    <message>
        <source>spawn frequency amount</source>
        <translation>生成 频率 数量</translation>
    </message>
    <message>
        <source>bounciness elasticity</source>
        <translation>弹性 弹力</translation>
    </message>
    <message>
        <source>angle orientation</source>
        <translation>角度 朝向</translation>
    </message>
    <message>
        <source>scale width diameter</source>
        <translation>缩放 宽度 直径</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>速率 速度</translation>
    </message>
    <message>
        <source>angular velocity torque</source>
        <translation>角速度 扭矩</translation>
    </message>
    <message>
        <source>cone angle scatter</source>
        <translation>锥角 散射</translation>
    </message>
    <message>
        <source>image picture bitmap</source>
        <translation>图像 图片 位图</translation>
    </message>
    <message>
        <source>Live value</source>
        <translation>实时值</translation>
    </message>
    <message>
        <source>Plays as if a game had set it. The file is not changed.</source>
        <translation>如同游戏设置了该值一样播放。文件不会改变。</translation>
    </message>
    <message>
        <source>Its value until a game sets one.</source>
        <translation>在游戏设置之前的值。</translation>
    </message>
    <message>
        <source>Made of</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The effect keeps only the pixels, so a game needs no font or file.</source>
        <translation>特效只保存像素，因此游戏不需要字体或文件。</translation>
    </message>
    <message>
        <source>An image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Thick strokes hold more particles.</source>
        <translation>粗笔画能容纳更多粒子。</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>A larger size gives finer letters, of more particles.</source>
        <translation>字号越大，字形越精细，粒子也越多。</translation>
    </message>
    <message>
        <source>Coloring</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Words and letters take the colors of the stops in turn.</source>
        <translation>词和字依次取各色标的颜色。</translation>
    </message>
    <message>
        <source>One color</source>
        <translation>单色</translation>
    </message>
    <message>
        <source>Word by word</source>
        <translation>逐词</translation>
    </message>
    <message>
        <source>Letter by letter</source>
        <translation>逐字</translation>
    </message>
    <message>
        <source>From left to right</source>
        <translation>从左到右</translation>
    </message>
    <message>
        <source>From top to bottom</source>
        <translation>从上到下</translation>
    </message>
    <message>
        <source>White leaves the color to the emitter&apos;s look.</source>
        <translation>白色表示颜色由发射器的外观决定。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>How opaque a pixel must be to emit. In an image with no transparency, how much it must differ from the background.</source>
        <translation>像素要多不透明才会发射。对于没有透明度的图像，则是它与背景要相差多少。</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>精细度</translation>
    </message>
    <message>
        <source>A larger image is shrunk to this many pixels each way.</source>
        <translation>更大的图片会缩小到每边这么多像素。</translation>
    </message>
    <message>
        <source>Keep the colors</source>
        <translation>保留颜色</translation>
    </message>
    <message>
        <source>Each particle takes its pixel&apos;s color, out of at most 62.</source>
        <translation>每个粒子取其像素的颜色，最多 62 种。</translation>
    </message>
    <message>
        <source>The height follows from it.</source>
        <translation>高度随之确定。</translation>
    </message>
    <message>
        <source>Fill each pixel</source>
        <translation>填满每个像素</translation>
    </message>
    <message>
        <source>Replaces the emission and the look by one burst of white squares, one on each pixel.</source>
        <translation>把发射和外观替换为一次白色方块的爆发，每个像素一个。</translation>
    </message>
    <message>
        <source>This makes room for {0} rings and arcs in all. The limit is {1}.</source>
        <translation>这样总共要为 {0} 个圆环和圆弧预留空间。上限是 {1}。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>程度</translation>
    </message>
    <message>
        <source>How much is eaten away over life: 0 is whole and 1 is gone.</source>
        <translation>生命期中被蚀去多少：0 为完整，1 为消失。</translation>
    </message>
    <message>
        <source>The sheet cannot be named {0}: that is the name of its Godot resource.</source>
        <translation>图集不能命名为 {0}：这是其 Godot 资源的名称。</translation>
    </message>
    <message>
        <source>Only a sprite sheet can have a SpriteFrames resource.</source>
        <translation>只有序列帧图集才能附带 SpriteFrames 资源。</translation>
    </message>
    <message>
        <source>Pixel art has no partial alpha, so it cannot have two layers.</source>
        <translation>像素画没有半透明，因此不能分为两层。</translation>
    </message>
    <message>
        <source>No palette can be read from {0}: {1}</source>
        <translation>无法从 {0} 读取调色板：{1}</translation>
    </message>
    <message>
        <source>{0} has more than {1} colors, so it is no palette.</source>
        <translation>{0} 的颜色超过 {1} 种，不能用作调色板。</translation>
    </message>
    <message>
        <source>{0} is transparent, so it has no colors for a palette.</source>
        <translation>{0} 是透明的，没有可用作调色板的颜色。</translation>
    </message>
    <message>
        <source>Cannot put the image {0} into the page: {1}</source>
        <translation>无法将图像 {0} 放入网页：{1}</translation>
    </message>
    <message>
        <source>This build has no web player. To get it, run “./run web” in the source folder of Driftless, and then build or install the programs again.</source>
        <translation>此版本不含网页播放器。请在 Driftless 的源代码文件夹中运行“./run web”，然后重新构建或安装程序。</translation>
    </message>
    <message>
        <source>A page takes only the values that parameters have from the start.</source>
        <translation>网页只采用参数在开始时的值。</translation>
    </message>
    <message>
        <source>This is a Godot material, which is only a part of an effect. Import the scene that uses it.</source>
        <translation>这是 Godot 材质，只是特效的一部分。请导入使用它的场景。</translation>
    </message>
    <message>
        <source>This is one of Godot&apos;s binary files. Save the scene as .tscn there, and import that.</source>
        <translation>这是 Godot 的二进制文件。请在 Godot 中把场景存为 .tscn 后再导入。</translation>
    </message>
    <message>
        <source>The scene has no 2D particles that can be imported: a CPUParticles2D, or a GPUParticles2D or Particles2D with a process material that is no shader.</source>
        <translation>场景中没有可导入的 2D 粒子：需要 CPUParticles2D，或处理材质不是着色器的 GPUParticles2D 或 Particles2D。</translation>
    </message>
    <message>
        <source>Only the first {0} particle nodes are imported.</source>
        <translation>只导入前 {0} 个粒子节点。</translation>
    </message>
    <message>
        <source>The material {0} is missing or is not text. Import the scene from within its project, with the material saved as .tres.</source>
        <translation>材质 {0} 缺失或不是文本。请把材质存为 .tres，并从场景所在的项目中导入。</translation>
    </message>
    <message>
        <source>This node is left out: its process material is a shader, or it has none.</source>
        <translation>已略去此节点：它的处理材质是着色器，或没有处理材质。</translation>
    </message>
    <message>
        <source>The node&apos;s transform is too large.</source>
        <translation>节点的变换过大。</translation>
    </message>
    <message>
        <source>Godot starts a particle that dies early anew, and cuts that life short. Here a higher rate keeps as many alive.</source>
        <translation>Godot 会让提前消亡的粒子重新开始，并截短这次生命。这里用更高的发射率保持相同的存活数量。</translation>
    </message>
    <message>
        <source>The node is hidden, so its emitter is disabled.</source>
        <translation>节点是隐藏的，因此其发射器已禁用。</translation>
    </message>
    <message>
        <source>The node is skewed, or stretched more one way than the other. Speeds are scaled alike in all directions here.</source>
        <translation>节点有倾斜，或两个方向的缩放不同。这里各方向的速率按同一比例缩放。</translation>
    </message>
    <message>
        <source>The scene&apos;s occluders are not imported. Add colliders, and turn on the emitter&apos;s Collision.</source>
        <translation>不导入场景中的遮挡体。请添加碰撞体，并开启发射器的“碰撞”。</translation>
    </message>
    <message>
        <source>Only particles are imported. These nodes, and what they animate, are left out: {0}.</source>
        <translation>只导入粒子。以下节点及其驱动的动画已略去：{0}。</translation>
    </message>
    <message>
        <source>Each particle takes a blend of two hues, in place of a turn of the hue.</source>
        <translation>每个粒子取两种色相的混合，而不是旋转色相。</translation>
    </message>
    <message>
        <source>Colors brighter than white are cut off at white, and do not make the scene glow.</source>
        <translation>比白色更亮的颜色会被截为白色，也不会使场景发光。</translation>
    </message>
    <message>
        <source>The size follows the speed of the mean particle.</source>
        <translation>大小取决于平均粒子的速率。</translation>
    </message>
    <message>
        <source>The width and the height are drawn independently here.</source>
        <translation>宽度和高度在这里分别随机取值。</translation>
    </message>
    <message>
        <source>This differs over a life or between particles. Here it has its mean.</source>
        <translation>此值随生命或粒子而不同。这里取其平均值。</translation>
    </message>
    <message>
        <source>A shader cannot be imported, so the particles are drawn without it.</source>
        <translation>无法导入着色器，因此绘制粒子时不使用它。</translation>
    </message>
    <message>
        <source>This resource is missing, or of a kind that cannot be read, and is left out.</source>
        <translation>此资源缺失，或其类型无法读取，已略去。</translation>
    </message>
    <message>
        <source>This blend mode has no exact equal here, and the nearest one is used.</source>
        <translation>此混合模式在这里没有完全对应的模式，已改用最接近的一种。</translation>
    </message>
    <message>
        <source>All trails have the mean width here, and the texture lies along them from left to right.</source>
        <translation>这里所有拖尾都取平均宽度，纹理沿拖尾从左到右铺开。</translation>
    </message>
    <message>
        <source>The material spreads particles in three dimensions. Here they stay in the plane.</source>
        <translation>该材质在三维空间中散开粒子。这里粒子留在平面内。</translation>
    </message>
    <message>
        <source>Particles turn about the shape&apos;s middle here, not about the node.</source>
        <translation>这里粒子绕形状的中心转动，而不是绕节点。</translation>
    </message>
    <message>
        <source>Together with radial or tangential acceleration, this is played roughly, as Drag or as more Radial acceleration.</source>
        <translation>与径向或切向加速度同时使用时，此项只能用“阻力”或更大的“径向加速度”粗略模拟。</translation>
    </message>
    <message>
        <source>This is played by a Speed over life that is fitted to the mean particle. Any gravity is then in Added velocity.</source>
        <translation>此项由按平均粒子拟合的“速率随生命变化”模拟。若有重力，则包含在“额外速度”中。</translation>
    </message>
    <message>
        <source>An orbit turns only a particle&apos;s launch here, so its path differs where other forces act too.</source>
        <translation>这里的环绕只转动粒子的发射运动，因此还有其他力作用时，路径会有所不同。</translation>
    </message>
    <message>
        <source>With radial acceleration, the orbit becomes an even spiral that ends as far from the node.</source>
        <translation>带径向加速度的环绕已转为均匀的螺旋，终点到节点的距离不变。</translation>
    </message>
    <message>
        <source>Turbulence becomes a noise field with drag, whose swirls are others.</source>
        <translation>湍流已转为带阻力的噪声场，其漩涡与原来不同。</translation>
    </message>
    <message>
        <source>The colors are mixed in sRGB here, not in the gradient&apos;s own color space.</source>
        <translation>颜色在这里按 sRGB 混合，而不是按渐变自己的色彩空间。</translation>
    </message>
    <message>
        <source>All particles play the flipbook at the mean speed, from the mean frame or from any.</source>
        <translation>所有粒子都以平均速度播放序列帧，从平均帧或任意帧开始。</translation>
    </message>
    <message>
        <source>The numbers must come in groups of {0}, and there are {1}.</source>
        <translation>数字必须每 {0} 个一组，而现在有 {1} 个。</translation>
    </message>
    <message>
        <source>Must be a vector, not {0}.</source>
        <translation>必须是向量，而不是 {0}。</translation>
    </message>
    <message>
        <source>Must be a color of four numbers, not {0}.</source>
        <translation>必须是由四个数字组成的颜色，而不是 {0}。</translation>
    </message>
    <message>
        <source>Only the scenes of Godot 3 and 4 can be imported, whose formats are 2 to 4, not {0}.</source>
        <translation>只能导入 Godot 3 和 4 的场景，其格式为 2 至 4，而不是 {0}。</translation>
    </message>
    <message>
        <source>In line {0} of {1}: {2}</source>
        <translation>{1} 的第 {0} 行：{2}</translation>
    </message>
    <message>
        <source>The file has no resource {0}.</source>
        <translation>文件中没有资源 {0}。</translation>
    </message>
    <message>
        <source>The scene {0} is missing or is not text, so any particles in it are left out.</source>
        <translation>场景 {0} 缺失或不是文本，因此略去其中的粒子。</translation>
    </message>
    <message>
        <source>Scenes lie too deep in each other, or in themselves.</source>
        <translation>场景嵌套过深，或包含了自身。</translation>
    </message>
    <message>
        <source>The scene is too large. Save the particles as a scene of their own.</source>
        <translation>场景过大。请把粒子另存为单独的场景。</translation>
    </message>
    <message>
        <source>The points cannot be read, so particles start at the node.</source>
        <translation>无法读取这些点，因此粒子从节点处出发。</translation>
    </message>
    <message>
        <source>The points become a mask, and particles leave it outward in place of along their normals.</source>
        <translation>这些点已转为遮罩，粒子向外离开遮罩，而不是沿各点的法线。</translation>
    </message>
    <message>
        <source>The points become a mask.</source>
        <translation>这些点已转为遮罩。</translation>
    </message>
    <message>
        <source>A sphere seen from the front becomes a disc of about its extent.</source>
        <translation>从正面看到的球体已转为范围相近的圆盘。</translation>
    </message>
    <message>
        <source>A ring that is tilted or a cone is taken as seen straight from its side or its front.</source>
        <translation>倾斜或呈锥形的圆环按正侧面或正面所见处理。</translation>
    </message>
    <message>
        <source>A section in square brackets must come first.</source>
        <translation>开头必须是方括号括起的节。</translation>
    </message>
    <message>
        <source>A quote or a bracket that opens here is never closed.</source>
        <translation>此处开始的引号或括号没有闭合。</translation>
    </message>
    <message>
        <source>{0} has no value.</source>
        <translation>{0} 没有值。</translation>
    </message>
    <message>
        <source>The time between its bursts is changed a little, to fit the effect&apos;s cycle.</source>
        <translation>为配合特效的周期，其爆发间隔略有改动。</translation>
    </message>
    <message>
        <source>An effect has one Prewarm, so this node gets the longest of the scene.</source>
        <translation>一个特效只有一个“预热”，因此该节点采用场景中最长的值。</translation>
    </message>
    <message>
        <source>Godot SpriteFrames</source>
        <translation>Godot SpriteFrames 资源</translation>
    </message>
    <message>
        <source>Writes a resource beside the sprite sheet, which an AnimatedSprite2D plays in Godot 4.</source>
        <translation>在序列帧图集旁写入一个资源，可在 Godot 4 中用 AnimatedSprite2D 播放。</translation>
    </message>
    <message>
        <source>the {0} image cannot be read: it is damaged or cut short</source>
        <translation>无法读取 {0} 图像：它已损坏或不完整</translation>
    </message>
    <message>
        <source>the {0} image cannot be read: it is damaged, or of a rare kind (“{1}”)</source>
        <translation>无法读取 {0} 图像：它已损坏，或属于少见的类型（“{1}”）</translation>
    </message>
    <message>
        <source>a tag is not closed</source>
        <translation>有标签未闭合</translation>
    </message>
    <message>
        <source>an attribute is malformed</source>
        <translation>有属性格式不对</translation>
    </message>
    <message>
        <source>it has no element</source>
        <translation>其中没有元素</translation>
    </message>
    <message>
        <source>a tag is malformed</source>
        <translation>有标签格式不对</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许此操作</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>路径中有一部分不是文件夹</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>磁盘是只读的</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>文件太大</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>文件名太长</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>文件已存在</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>打开的文件太多</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>符号链接的层数太多</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>名称或参数无效</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>读写出错</translation>
    </message>
    <message>
        <source>the system says “{0}”</source>
        <translation>系统报告“{0}”</translation>
    </message>
    <message>
        <source>{0} child</source>
        <translation>{0} 的子发射器</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>喷流</translation>
    </message>
    <message>
        <source>One emitter that never stops.</source>
        <translation>一个持续发射的发射器。</translation>
    </message>
    <message>
        <source>A flash, a ring and sparks that play once.</source>
        <translation>闪光、圆环和火花，只播放一次。</translation>
    </message>
    <message>
        <source>Rising smoke</source>
        <translation>升起的烟</translation>
    </message>
    <message>
        <source>Large, soft sprites that grow and fade.</source>
        <translation>逐渐变大并淡出的大而柔和的精灵。</translation>
    </message>
    <message>
        <source>Waving ribbon</source>
        <translation>飘动的条带</translation>
    </message>
    <message>
        <source>Particles that are joined into one strip.</source>
        <translation>连成一条带子的粒子。</translation>
    </message>
    <message>
        <source>Orbits</source>
        <translation>环绕运行</translation>
    </message>
    <message>
        <source>Three bodies that circle a heavy one.</source>
        <translation>三个天体环绕一个大质量天体。</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Nothing yet. Add an emitter with the plus button of the outline.</source>
        <translation>还没有内容。用大纲的加号按钮添加发射器。</translation>
    </message>
    <message>
        <source>In use by another program</source>
        <translation>正被另一个程序占用</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确解</translation>
    </message>
    <message>
        <source>endVelocity</source>
        <translation>末速度法</translation>
    </message>
    <message>
        <source>startVelocity</source>
        <translation>初速度法</translation>
    </message>
    <message>
        <source>fixedFrame</source>
        <translation>固定帧长法</translation>
    </message>
</context>
<context>
    <name>driftless::AboutDialog</name>
    <message>
        <source>About Driftless</source>
        <translation>关于 Driftless</translation>
    </message>
    <message>
        <source>Qt Charts and QCustomPlot bind the editor to the GPL, version 3. The runtime that games link uses libraries with permissive licenses only.</source>
        <translation>由于使用了 Qt Charts 和 QCustomPlot，编辑器受 GPL 第 3 版约束。游戏链接的运行库只使用宽松许可证的库。</translation>
    </message>
    <message>
        <source>2D particle effects that are the same at any frame rate.</source>
        <translation>在任何帧率下都完全一致的 2D 粒子特效。</translation>
    </message>
    <message>
        <source>Libraries and licenses</source>
        <translation>库和许可证</translation>
    </message>
</context>
<context>
    <name>driftless::BackdropSource</name>
    <message>
        <source>The background image cannot be shown: %1</source>
        <translation>无法显示背景图片：%1</translation>
    </message>
</context>
<context>
    <name>driftless::BottomTabs</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>Conservation</source>
        <translation>守恒</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>粒子池</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Timeline and charts</source>
        <translation>时间轴和图表</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
</context>
<context>
    <name>driftless::Carrier</name>
    <message>
        <source>both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Turn (← →): %L1°    Scale (↑ ↓): %L2    Flip (X, Y): %3</source>
        <translation>旋转（← →）：%L1°    缩放（↑ ↓）：%L2    翻转（X、Y）：%3</translation>
    </message>
</context>
<context>
    <name>driftless::Chart</name>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Show all (double-click). The wheel zooms, with Ctrl the vertical axis; dragging pans.</source>
        <translation>显示全部（双击）。滚轮缩放，按住 Ctrl 缩放纵轴；拖动可平移。</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Export PNG…</source>
        <translation>导出 PNG…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export as CSV or PNG</source>
        <translation>导出为 CSV 或 PNG</translation>
    </message>
</context>
<context>
    <name>driftless::ChartLegend</name>
    <message>
        <source>Show or hide %1</source>
        <translation>显示或隐藏%1</translation>
    </message>
</context>
<context>
    <name>driftless::ChoiceEditor</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>driftless::ClockRacePage</name>
    <message>
        <source>Clock race</source>
        <translation>时钟赛跑</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>At %1 Hz, what moves by a fixed amount each frame runs at %2× speed.</source>
        <translation>在 %1 Hz 下，每帧移动固定距离的物体会以 %2× 的速度运行。</translation>
    </message>
    <message>
        <source>Green adds 1/%1 s, the time that the frame took</source>
        <translation>绿色每帧加 1/%1 s，即该帧的实际用时</translation>
    </message>
    <message>
        <source>Orange adds 1/60 s, whatever the frame took</source>
        <translation>橙色每帧加 1/60 s，无论实际用时多少</translation>
    </message>
    <message>
        <source>Total %1 s</source>
        <translation>累计 %1 s</translation>
    </message>
    <message>
        <source>Driftless keeps its pace</source>
        <translation>Driftless 保持原速</translation>
    </message>
</context>
<context>
    <name>driftless::ColorPicker</name>
    <message>
        <source>Saturation and brightness</source>
        <translation>饱和度和亮度</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>色相</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Color in hexadecimal</source>
        <translation>十六进制颜色</translation>
    </message>
    <message>
        <source>#rrggbb, #rrggbbaa or the name of a color</source>
        <translation>#rrggbb、#rrggbbaa 或颜色的英文名</translation>
    </message>
    <message>
        <source>Type a color, such as #ff8020 or orange.</source>
        <translation>请输入颜色，例如 #ff8020 或 orange。</translation>
    </message>
</context>
<context>
    <name>driftless::ConservationPanel</name>
    <message>
        <source>Its mass, momentum, angular momentum and energy would be checked here as it plays.</source>
        <translation>播放时会在此检查它的质量、动量、角动量和能量。</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相对</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>收支表</translation>
    </message>
    <message>
        <source>Divide each residual by the size of its quantity</source>
        <translation>将每项残差除以对应物理量的大小</translation>
    </message>
    <message>
        <source>A logarithmic axis, with zeros along its bottom</source>
        <translation>对数坐标轴，零值显示在底部</translation>
    </message>
    <message>
        <source>At the playhead</source>
        <translation>播放头处</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Mass (kg)</source>
        <translation>质量 (kg)</translation>
    </message>
    <message>
        <source>px (kg·m/s)</source>
        <translation>px (kg·m/s)</translation>
    </message>
    <message>
        <source>py (kg·m/s)</source>
        <translation>py (kg·m/s)</translation>
    </message>
    <message>
        <source>L (kg·m²/s)</source>
        <translation>L (kg·m²/s)</translation>
    </message>
    <message>
        <source>Energy (J)</source>
        <translation>能量 (J)</translation>
    </message>
    <message>
        <source>Relative residual</source>
        <translation>相对残差</translation>
    </message>
    <message>
        <source>Residual (SI units)</source>
        <translation>残差（国际单位）</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Angular</source>
        <translation>角动量</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总量</translation>
    </message>
    <message>
        <source>Booked</source>
        <translation>账面值</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>+ Births</source>
        <translation>+ 出生</translation>
    </message>
    <message>
        <source>+ Deaths</source>
        <translation>+ 消亡</translation>
    </message>
    <message>
        <source>+ Clamps</source>
        <translation>+ 限速</translation>
    </message>
    <message>
        <source>+ Merges</source>
        <translation>+ 合并</translation>
    </message>
    <message>
        <source>+ Splits</source>
        <translation>+ 分裂</translation>
    </message>
    <message>
        <source>+ Bounces</source>
        <translation>+ 反弹</translation>
    </message>
    <message>
        <source>+ Residual</source>
        <translation>+ 残差</translation>
    </message>
    <message>
        <source>= Now, %1 s</source>
        <translation>= 当前，%1 s</translation>
    </message>
    <message>
        <source>+ Resting</source>
        <translation>+ 静止接触</translation>
    </message>
    <message>
        <source>+ Captures</source>
        <translation>+ 俘获</translation>
    </message>
</context>
<context>
    <name>driftless::CostPanel</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>To advance by a frame and make its triangles, on one thread of this computer.</source>
        <translation>在本机的一个线程上推进一帧并生成三角形所用的时间。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>What a frame hands to the GPU. A plain sprite has four.</source>
        <translation>一帧交给 GPU 的顶点数。一个普通精灵有四个。</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>过度绘制</translation>
    </message>
    <message>
        <source>The pixels that a GPU fills in a frame, transparent ones too, as a share of a 1920 × 1080 screen. The effect is taken at its actual size.</source>
        <translation>GPU 在一帧中填充的像素（含透明像素）占 1920 × 1080 屏幕的比例。特效按实际大小计算。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Most alive</source>
        <translation>最多存活</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Budget: %1</source>
        <translation>预算：%1</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>无预算</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Whole effect</source>
        <translation>整个特效</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>Mean and peak of a frame at 60 Hz, over only %L1 s, since the effect is heavy.</source>
        <translation>60 Hz 下每帧的平均值和峰值；特效负担较重，只测了 %L1 s。</translation>
    </message>
    <message>
        <source>Mean and peak of a frame at 60 Hz, over the effect&apos;s whole life of %L1 s.</source>
        <translation>60 Hz 下每帧的平均值和峰值，取自特效的全程 %L1 s。</translation>
    </message>
    <message>
        <source>Mean and peak of a frame at 60 Hz, over %L1 s of steady play.</source>
        <translation>60 Hz 下每帧的平均值和峰值，取自稳定播放的 %L1 s。</translation>
    </message>
    <message>
        <source>Overdraw is a share of a 1920 × 1080 screen.</source>
        <translation>过度绘制按 1920 × 1080 屏幕的比例计。</translation>
    </message>
    <message>
        <source>Over budget: %1</source>
        <translation>超出预算：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Set a budget to mark what is over it.</source>
        <translation>设定预算后，超出的数值会被标出。</translation>
    </message>
    <message>
        <source>Within budget</source>
        <translation>未超出预算</translation>
    </message>
</context>
<context>
    <name>driftless::CurveEditor</name>
    <message>
        <source>Smooth key (S)</source>
        <translation>平滑关键帧 (S)</translation>
    </message>
    <message>
        <source>Ready shapes, copy and paste</source>
        <translation>预设曲线、复制和粘贴</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Value of the key</source>
        <translation>关键帧的值</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Make All Keys Sharp</source>
        <translation>全部关键帧设为尖角</translation>
    </message>
    <message>
        <source>Make All Keys Smooth</source>
        <translation>全部关键帧设为平滑</translation>
    </message>
</context>
<context>
    <name>driftless::DiskFollower</name>
    <message>
        <source>“%1” has changed on disk, and you have unsaved changes.</source>
        <translation>“%1”已在磁盘上更改，而你有未保存的修改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>“%1” is no longer on disk. Save to keep this effect.</source>
        <translation>“%1”已不在磁盘上。请保存以保留此特效。</translation>
    </message>
    <message>
        <source>“%1” has changed on disk and cannot be read. The open effect is as it was.</source>
        <translation>“%1”已在磁盘上更改且无法读取。当前打开的特效保持不变。</translation>
    </message>
    <message>
        <source>“%1” was reloaded, with warnings.</source>
        <translation>“%1”已重新加载，但有警告。</translation>
    </message>
</context>
<context>
    <name>driftless::DriftControls</name>
    <message>
        <source>Ghosts</source>
        <translation>虚影</translation>
    </message>
    <message>
        <source>Also uneven frames, with hitches</source>
        <translation>包括带卡顿的不均匀帧</translation>
    </message>
    <message>
        <source>Reference case</source>
        <translation>参考案例</translation>
    </message>
    <message>
        <source>10 m/s under a drag of 2/s, for 1 s</source>
        <translation>初速 10 m/s，阻力 2/s，历时 1 s</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Show in the preview, in pink, where this method and rate would put your emitter&apos;s particles</source>
        <translation>在预览中用粉色显示此方法和帧率下发射器粒子的位置</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Choose the frame rates, the methods and the time</source>
        <translation>选择帧率、方法和时间</translation>
    </message>
    <message>
        <source>Up to %1 rates, from %2 to %3</source>
        <translation>最多 %1 个帧率，范围为 %2 到 %3</translation>
    </message>
    <message>
        <source>Frame rates (Hz)</source>
        <translation>帧率 (Hz)</translation>
    </message>
    <message>
        <source>A game that %1</source>
        <translation>%1的游戏</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The particle&apos;s life</source>
        <translation>粒子的生命周期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Your emitter</source>
        <translation>你的发射器</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The selected emitter&apos;s first particle</source>
        <translation>所选发射器的第一个粒子</translation>
    </message>
</context>
<context>
    <name>driftless::DriftPanel</name>
    <message>
        <source>This is the reference case.</source>
        <translation>这是参考案例。</translation>
    </message>
    <message>
        <source>Only drag, acceleration and wind are compared. Left out: %1.</source>
        <translation>只比较阻力、加速度和风。未计入：%1。</translation>
    </message>
    <message>
        <source>Your emitter has no rate. This is the reference case.</source>
        <translation>你的发射器没有发射率。这是参考案例。</translation>
    </message>
    <message>
        <source>Drift velocity</source>
        <translation>漂移速度</translation>
    </message>
    <message>
        <source>Drift displacement</source>
        <translation>漂移位移</translation>
    </message>
    <message>
        <source>Drift error</source>
        <translation>漂移误差</translation>
    </message>
    <message>
        <source>Drift table</source>
        <translation>漂移表</translation>
    </message>
    <message>
        <source>Emission</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Clock race</source>
        <translation>时钟赛跑</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>距离 (m)</translation>
    </message>
</context>
<context>
    <name>driftless::DriveDialog</name>
    <message>
        <source>Drive %1</source>
        <translation>驱动%1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>New number</source>
        <translation>新建数值</translation>
    </message>
    <message>
        <source>New color</source>
        <translation>新建颜色</translation>
    </message>
    <message>
        <source>New point</source>
        <translation>新顶点</translation>
    </message>
    <message>
        <source>New switch</source>
        <translation>新建开关</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>相乘</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>The value that each value of the parameter gives:</source>
        <translation>参数的每个值给出的值：</translation>
    </message>
    <message>
        <source>The factor that each value of the parameter gives:</source>
        <translation>参数的每个值给出的系数：</translation>
    </message>
    <message>
        <source>What each value of the parameter adds:</source>
        <translation>参数的每个值加上的量：</translation>
    </message>
    <message>
        <source>The parameter&apos;s value is taken as it is.</source>
        <translation>直接采用参数的值。</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>在 %1 处</translation>
    </message>
    <message>
        <source>When off</source>
        <translation>关闭时</translation>
    </message>
    <message>
        <source>When on</source>
        <translation>开启时</translation>
    </message>
</context>
<context>
    <name>driftless::EditorRow</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认值：%1</translation>
    </message>
    <message>
        <source>Differs from the default. Click to reset.</source>
        <translation>与默认值不同。单击可重置。</translation>
    </message>
    <message>
        <source>Reset to Default</source>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>driftless::EmitterSetEditor</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>driftless::EventsPanel</name>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Its merges and splits would be listed here, each with its check.</source>
        <translation>它的合并和分裂会连同检查结果列在此处。</translation>
    </message>
    <message>
        <source>Only failed</source>
        <translation>仅未通过</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>E (J)</source>
        <translation>E (J)</translation>
    </message>
    <message>
        <source>Threshold (J)</source>
        <translation>阈值 (J)</translation>
    </message>
    <message>
        <source>Δ mass (kg)</source>
        <translation>Δ 质量 (kg)</translation>
    </message>
    <message>
        <source>Δ momentum (kg·m/s)</source>
        <translation>Δ 动量 (kg·m/s)</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Up to %1 s: merges %2, splits %3, bounces %4, failed checks %5.</source>
        <translation>截至 %1 s：合并 %2 次，分裂 %3 次，反弹 %4 次，检查未通过 %5 次。</translation>
    </message>
    <message>
        <source>The latest %1 are listed.</source>
        <translation>列出了最近的 %1 条。</translation>
    </message>
    <message>
        <source>Click a row to go there.</source>
        <translation>单击一行可跳转到该时刻。</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>俘获</translation>
    </message>
</context>
<context>
    <name>driftless::ExportDialog</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Choose a file to export to.</source>
        <translation>请选择要导出到的文件。</translation>
    </message>
    <message>
        <source>Canceled. No file was changed.</source>
        <translation>已取消，未更改任何文件。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Wrote %1 and %2.</source>
        <translation>已写入 %1 和 %2。</translation>
    </message>
    <message>
        <source>Wrote %1 to %2.</source>
        <translation>已写入 %1 至 %2。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Canceling…</source>
        <translation>正在取消…</translation>
    </message>
</context>
<context>
    <name>driftless::ExportPreview</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Whole sheet</source>
        <translation>整张图集</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>衬底</translation>
    </message>
    <message>
        <source>What is behind the preview. It is not exported.</source>
        <translation>预览后面的衬底，不会被导出。</translation>
    </message>
    <message>
        <source>On a checkerboard</source>
        <translation>棋盘格衬底</translation>
    </message>
    <message>
        <source>On black</source>
        <translation>黑色衬底</translation>
    </message>
    <message>
        <source>On white</source>
        <translation>白色衬底</translation>
    </message>
    <message>
        <source>%1 frame of %2 × %3</source>
        <translation>%1 帧，%2 × %3</translation>
    </message>
    <message>
        <source>%1 frames of %2 × %3</source>
        <translation>%1 帧，每帧 %2 × %3</translation>
    </message>
    <message>
        <source>%1 s at %2 fps</source>
        <translation>%1 s，%2 fps</translation>
    </message>
    <message>
        <source>a sheet of %1 × %2</source>
        <translation>图集 %1 × %2</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>The preview is reduced</source>
        <translation>预览已缩减</translation>
    </message>
    <message>
        <source>On the effect&apos;s background</source>
        <translation>使用特效的背景</translation>
    </message>
    <message>
        <source>Variant and seed</source>
        <translation>变体和种子</translation>
    </message>
    <message>
        <source>%1 sheets of %2 × %3</source>
        <translation>%1 张 %2 × %3 的表</translation>
    </message>
    <message>
        <source>%1 animations</source>
        <translation>%1 个动画</translation>
    </message>
</context>
<context>
    <name>driftless::FieldRow</name>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
</context>
<context>
    <name>driftless::FileKeeper</name>
    <message>
        <source>Autosave is not working, so a crash would lose unsaved changes.</source>
        <translation>自动保存无法工作，崩溃时会丢失未保存的修改。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 (untitled)</source>
        <translation>%1（未命名）</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>“%1” was imported as a new, unsaved effect.</source>
        <translation>“%1”已导入为尚未保存的新特效。</translation>
    </message>
    <message>
        <source>“%1” was opened, with warnings.</source>
        <translation>“%1”已打开，但有警告。</translation>
    </message>
    <message>
        <source>“%1” has changed on disk. Save anyway?</source>
        <translation>“%1”已在磁盘上更改。仍要保存吗？</translation>
    </message>
    <message>
        <source>Saving replaces those changes.</source>
        <translation>保存会覆盖那些更改。</translation>
    </message>
    <message>
        <source>Save Effect As</source>
        <translation>特效另存为</translation>
    </message>
    <message>
        <source>Collect the Effect and Its Images</source>
        <translation>收集特效及其图片</translation>
    </message>
    <message>
        <source>A copy of the effect and its images is in %1.</source>
        <translation>特效及其图片的副本已存入 %1。</translation>
    </message>
    <message>
        <source>The effect could not be collected.</source>
        <translation>无法收集特效。</translation>
    </message>
    <message>
        <source>Driftless effects</source>
        <translation>Driftless 特效</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open Effect</source>
        <translation>打开特效</translation>
    </message>
    <message>
        <source>Other tools&apos; effects</source>
        <translation>其他工具的特效</translation>
    </message>
    <message>
        <source>Import Effect</source>
        <translation>导入特效</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的修改吗？</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>如果不保存，修改将会丢失。</translation>
    </message>
    <message>
        <source>“%1” could not be saved. Your changes are still here.</source>
        <translation>无法保存“%1”。你的修改仍然保留着。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Copy Images</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Unsaved work was found, but it cannot be read.</source>
        <translation>发现了未保存的工作，但无法读取。</translation>
    </message>
    <message>
        <source>Driftless did not close normally. It kept your unsaved changes to “%1”, from %2.</source>
        <translation>Driftless 上次未正常关闭，已保留你对“%1”的未保存修改（%2）。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>“%1” on disk is newer than these changes. Use Save As to keep both.</source>
        <translation>磁盘上的“%1”比这些修改更新。使用“另存为”可同时保留两者。</translation>
    </message>
    <message>
        <source>The web page could not be exported.</source>
        <translation>无法导出网页。</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>导出网页</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>“%1” plays the effect in a browser, and needs no other file.</source>
        <translation>“%1”可在浏览器中播放此特效，无需其他文件。</translation>
    </message>
    <message>
        <source>Open in Browser</source>
        <translation>在浏览器中打开</translation>
    </message>
</context>
<context>
    <name>driftless::FlipbookView</name>
    <message>
        <source>The flipbook&apos;s frames</source>
        <translation>序列帧的各帧</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>driftless::FormGroup</name>
    <message>
        <source>Use %1</source>
        <translation>使用%1</translation>
    </message>
    <message>
        <source>Remove from %1</source>
        <translation>从%1中移除</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到%1</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>#%1</translation>
    </message>
    <message>
        <source>Switch On %1</source>
        <translation>开启%1</translation>
    </message>
    <message>
        <source>Switch Off %1</source>
        <translation>关闭%1</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Add images</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>driftless::FormSettings</name>
    <message>
        <source>Lengths in &amp;Pixels</source>
        <translation>长度以像素显示(&amp;P)</translation>
    </message>
</context>
<context>
    <name>driftless::GenerateDialog</name>
    <message>
        <source>Generate Bodies</source>
        <translation>生成天体</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云团</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>About %1 kg, which from rest would collapse in %2 s.</source>
        <translation>总质量约 %1 kg，从静止开始将在 %2 s 内坍缩。</translation>
    </message>
    <message>
        <source>G is 0, so the bodies will not attract each other.</source>
        <translation>G 为 0，天体不会相互吸引。</translation>
    </message>
    <message>
        <source>The effect will stop looping, since each cycle would add another cloud.</source>
        <translation>特效将不再循环，否则每个周期都会多出一个云团。</translation>
    </message>
    <message>
        <source>A value above was refused. Correct it, or press Generate again to use what is shown.</source>
        <translation>上方有一个值未被接受。请更正，或再次单击“生成”以使用当前显示的值。</translation>
    </message>
    <message>
        <source>Generate Bodies…</source>
        <translation>生成天体…</translation>
    </message>
    <message>
        <source>The duration becomes %1 s.</source>
        <translation>持续时间将改为 %1 s。</translation>
    </message>
</context>
<context>
    <name>driftless::GradientEditor</name>
    <message>
        <source>Gradient library, copy and paste</source>
        <translation>渐变库、复制和粘贴</translation>
    </message>
    <message>
        <source>Save to Library…</source>
        <translation>保存到库…</translation>
    </message>
    <message>
        <source>Remove from Library</source>
        <translation>从库中移除</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Save to Library</source>
        <translation>保存到库</translation>
    </message>
    <message>
        <source>Name of the gradient:</source>
        <translation>渐变名称：</translation>
    </message>
    <message>
        <source>My gradient</source>
        <translation>我的渐变</translation>
    </message>
</context>
<context>
    <name>driftless::Guide</name>
    <message>
        <source>&amp;Help on This Panel</source>
        <translation>此面板的帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Welcome…</source>
        <translation>欢迎(&amp;W)…</translation>
    </message>
</context>
<context>
    <name>driftless::HandleEditor</name>
    <message>
        <source>Drag %1</source>
        <translation>拖动%1</translation>
    </message>
    <message>
        <source>Place Body</source>
        <translation>放置天体</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除%1</translation>
    </message>
</context>
<context>
    <name>driftless::Handles</name>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>扩散角</translation>
    </message>
    <message>
        <source>Path key</source>
        <translation>路径关键帧</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>New path key</source>
        <translation>新路径关键帧</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Height ratio</source>
        <translation>高度比例</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>Arc start</source>
        <translation>起始角</translation>
    </message>
    <message>
        <source>Arc sweep</source>
        <translation>扫过角度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>New point</source>
        <translation>新顶点</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>角点</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Swirl size</source>
        <translation>涡流大小</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Whole effect</source>
        <translation>整个特效</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>Close Path</source>
        <translation>闭合路径</translation>
    </message>
    <message>
        <source>Add Node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Path radius</source>
        <translation>路径半径</translation>
    </message>
    <message>
        <source>Path height ratio</source>
        <translation>路径高宽比</translation>
    </message>
    <message>
        <source>Path start</source>
        <translation>路径起点</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Handle in</source>
        <translation>入手柄</translation>
    </message>
    <message>
        <source>Handle out</source>
        <translation>出手柄</translation>
    </message>
    <message>
        <source>New node</source>
        <translation>新节点</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Kill radius</source>
        <translation>吸收半径</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Beam target</source>
        <translation>光束目标</translation>
    </message>
</context>
<context>
    <name>driftless::Inspector</name>
    <message>
        <source>Search properties</source>
        <translation>搜索属性</translation>
    </message>
    <message>
        <source>Search the effect</source>
        <translation>搜索特效属性</translation>
    </message>
    <message>
        <source>Search this emitter</source>
        <translation>搜索此发射器</translation>
    </message>
    <message>
        <source>Search this collider</source>
        <translation>搜索此碰撞体</translation>
    </message>
    <message>
        <source>Search this field</source>
        <translation>搜索此力场</translation>
    </message>
    <message>
        <source>Search gravity</source>
        <translation>搜索引力属性</translation>
    </message>
    <message>
        <source>Search this body</source>
        <translation>搜索此天体</translation>
    </message>
    <message>
        <source>How particles bounce is set in each emitter, under Collision.</source>
        <translation>粒子如何反弹，在各发射器的“碰撞”中设置。</translation>
    </message>
    <message>
        <source>Search this group</source>
        <translation>搜索此组</translation>
    </message>
    <message>
        <source>Search this path</source>
        <translation>搜索此路径</translation>
    </message>
    <message>
        <source>%L1 items are selected. A change goes to all of them.</source>
        <translation>已选择 %L1 项。更改会应用到所有项。</translation>
    </message>
</context>
<context>
    <name>driftless::KeyEditor</name>
    <message>
        <source>Delete the key (Delete)</source>
        <translation>删除关键帧 (Delete)</translation>
    </message>
    <message>
        <source>Keys of %1</source>
        <translation>%1的关键帧</translation>
    </message>
    <message>
        <source>Drag a key to move it; hold Ctrl to snap.
Click elsewhere to add one, right-click one to delete it.
Left and Right choose a key, and with Shift move it.</source>
        <translation>拖动关键帧可移动它，按住 Ctrl 可吸附。
单击空白处添加，右键单击删除。
左右方向键选择关键帧，按住 Shift 则移动它。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Time of the key</source>
        <translation>关键帧的时间</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>There can be at most %1 keys.</source>
        <translation>最多只能有 %1 个关键帧。</translation>
    </message>
    <message>
        <source>The clipboard holds no curve.</source>
        <translation>剪贴板中没有曲线。</translation>
    </message>
    <message>
        <source>The clipboard holds no gradient.</source>
        <translation>剪贴板中没有渐变。</translation>
    </message>
</context>
<context>
    <name>driftless::KeyPainter</name>
    <message>
        <source>Select a track, or an item with keys, to see its curves.</source>
        <translation>选择一条轨道或带关键帧的项目，以查看其曲线。</translation>
    </message>
</context>
<context>
    <name>driftless::Keying</name>
    <message>
        <source>Remove Key of %1</source>
        <translation>移除%1的关键帧</translation>
    </message>
    <message>
        <source>Add Key to %1</source>
        <translation>为%1添加关键帧</translation>
    </message>
</context>
<context>
    <name>driftless::LedgerPanel</name>
    <message>
        <source>This effect has no gravity system</source>
        <translation>此特效没有引力系统</translation>
    </message>
    <message>
        <source>Add one in the outline, or open a gravity preset.</source>
        <translation>请在大纲中添加，或打开一个引力预设。</translation>
    </message>
    <message>
        <source>Playing the gravity system…</source>
        <translation>正在模拟引力系统…</translation>
    </message>
</context>
<context>
    <name>driftless::MainWindow</name>
    <message>
        <source>The clipboard holds no part of an effect.</source>
        <translation>剪贴板中没有特效的内容。</translation>
    </message>
    <message>
        <source>Your presets could not be changed.</source>
        <translation>无法更改你的预设。</translation>
    </message>
</context>
<context>
    <name>driftless::ManualView</name>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>driftless::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册（英文）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>本手册只有英文版。</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>没有找到结果。</translation>
    </message>
</context>
<context>
    <name>driftless::MaskDialog</name>
    <message>
        <source>Your text</source>
        <translation>你的文字</translation>
    </message>
    <message>
        <source>Text or Image</source>
        <translation>文字或图像</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>Choose an Image…</source>
        <translation>选择图像…</translation>
    </message>
    <message>
        <source>The text is over %1 pixels wide or tall. Shorten it, or lower the font size.</source>
        <translation>文字的宽或高超过了 %1 像素。请缩短文字或减小字号。</translation>
    </message>
    <message>
        <source>Type some text.</source>
        <translation>请输入文字。</translation>
    </message>
    <message>
        <source>No pixel of the image reaches this threshold.</source>
        <translation>图片中没有像素达到此阈值。</translation>
    </message>
    <message>
        <source>Choose or drop an image.</source>
        <translation>请选择或拖入图像。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, of which %L3 emit</source>
        <translation>%1 × %2 像素，其中 %L3 个发射</translation>
    </message>
</context>
<context>
    <name>driftless::MaskEditor</name>
    <message>
        <source>Click to make the mask from text or an image, or drop an image here.</source>
        <translation>点击以用文字或图像生成遮罩，或把图像拖到这里。</translation>
    </message>
    <message>
        <source>Text or image…</source>
        <translation>文字或图像…</translation>
    </message>
</context>
<context>
    <name>driftless::MaskTools</name>
    <message>
        <source>Fill Each Pixel</source>
        <translation>填满每个像素</translation>
    </message>
    <message>
        <source>Replaces the emission and the look by one burst of white squares, one on each pixel.</source>
        <translation>把发射和外观替换为一次白色方块的爆发，每个像素一个。</translation>
    </message>
    <message>
        <source>Dissolve and Gather</source>
        <translation>消散并聚拢</translation>
    </message>
    <message>
        <source>The picture blows away from left to right and gathers again. This replaces the motion, and makes the effect a seamless loop.</source>
        <translation>图片从左到右被吹散，然后重新聚拢。这会替换运动设置，并使特效成为无缝循环。</translation>
    </message>
    <message>
        <source>The image is too faint. Click the mask to lower the threshold.</source>
        <translation>图像太淡。点击遮罩以降低阈值。</translation>
    </message>
    <message>
        <source>Set Mask</source>
        <translation>设置遮罩</translation>
    </message>
</context>
<context>
    <name>driftless::Measure</name>
    <message>
        <source>%L1 %2/s</source>
        <translation>%L1 %2/s</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Not bound to body %1: eccentricity %2</source>
        <translation>未被天体 %1 束缚：偏心率 %2</translation>
    </message>
    <message>
        <source>About body %1: semi-major axis %2 %3, eccentricity %4, period %5 s</source>
        <translation>绕天体 %1：半长轴 %2 %3，偏心率 %4，周期 %5 秒</translation>
    </message>
</context>
<context>
    <name>driftless::Menus</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Collect with Images…</source>
        <translation>连同图片收集(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Find a Property</source>
        <translation>查找属性(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Random Seed</source>
        <translation>新随机种子(&amp;N)</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>新种子</translation>
    </message>
    <message>
        <source>Effe&amp;ct</source>
        <translation>特效(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>缩放(&amp;S)…</translation>
    </message>
    <message>
        <source>Scale Effect</source>
        <translation>缩放特效</translation>
    </message>
    <message>
        <source>Size, in percent of the present one</source>
        <translation>大小（当前大小的百分比）</translation>
    </message>
    <message>
        <source>&amp;Retime…</source>
        <translation>调整时长(&amp;R)…</translation>
    </message>
    <message>
        <source>Retime Effect</source>
        <translation>调整特效时长</translation>
    </message>
    <message>
        <source>Duration, in percent of the present one</source>
        <translation>持续时间（当前时长的百分比）</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Driftless</source>
        <translation>关于 Driftless(&amp;A)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when Driftless next starts.</source>
        <translation>语言将在 Driftless 下次启动时更改。</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Record &amp;Keys</source>
        <translation>录制关键帧(&amp;K)</translation>
    </message>
    <message>
        <source>Every change of a value sets a key at the playhead.</source>
        <translation>每次更改数值都会在播放头处设置关键帧。</translation>
    </message>
    <message>
        <source>Export &amp;Web Page…</source>
        <translation>导出网页(&amp;W)…</translation>
    </message>
</context>
<context>
    <name>driftless::MixedCover</name>
    <message>
        <source>Give all the value of the current item</source>
        <translation>把当前项的值应用到所有项</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
</context>
<context>
    <name>driftless::MotionPanel</name>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Follow the First</source>
        <translation>跟踪第一个</translation>
    </message>
    <message>
        <source>Draw its path in the preview</source>
        <translation>在预览中绘制其轨迹</translation>
    </message>
    <message>
        <source>Nothing to follow</source>
        <translation>没有可跟踪的对象</translation>
    </message>
    <message>
        <source>Add an emitter or a body to chart its velocity and displacement.</source>
        <translation>添加发射器或天体，即可绘制其速度和位移的图表。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>速度上限</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>What was followed is not born now. Click another in the preview.</source>
        <translation>跟踪的对象现在不会出生。请在预览中单击另一个。</translation>
    </message>
    <message>
        <source>“%1” has made nothing so far.</source>
        <translation>“%1”目前还没有生成任何内容。</translation>
    </message>
    <message>
        <source>Body %1.</source>
        <translation>天体 %1。</translation>
    </message>
    <message>
        <source>Particle %1 of “%2”.</source>
        <translation>“%2”的粒子 %1。</translation>
    </message>
    <message>
        <source>Click another in the preview to follow it.</source>
        <translation>在预览中单击另一个即可跟踪它。</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>天体</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
</context>
<context>
    <name>driftless::NodeForm</name>
    <message>
        <source>No property of this item matches.</source>
        <translation>此项没有匹配的属性。</translation>
    </message>
</context>
<context>
    <name>driftless::Notices</name>
    <message>
        <source>That change was not made.</source>
        <translation>未能进行该更改。</translation>
    </message>
    <message>
        <source>Show All (%1)</source>
        <translation>显示全部（%1）</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
</context>
<context>
    <name>driftless::NumberEditor</name>
    <message>
        <source>Draw a new seed</source>
        <translation>随机换一个种子</translation>
    </message>
</context>
<context>
    <name>driftless::NumberField</name>
    <message>
        <source>Must be a whole number.</source>
        <translation>必须是整数。</translation>
    </message>
    <message>
        <source>Must be more than %1.</source>
        <translation>必须大于 %1。</translation>
    </message>
    <message>
        <source>Must be at least %1.</source>
        <translation>不能小于 %1。</translation>
    </message>
    <message>
        <source>Must be at most %1.</source>
        <translation>不能大于 %1。</translation>
    </message>
    <message>
        <source>Type a number, such as 0.5 or 1e-3.</source>
        <translation>请输入数字，例如 0.5 或 1e-3。</translation>
    </message>
    <message>
        <source>Reset to Default</source>
        <translation>重置为默认值</translation>
    </message>
</context>
<context>
    <name>driftless::OptionsForm</name>
    <message>
        <source>Options for all effects</source>
        <translation>适用于所有特效的选项</translation>
    </message>
</context>
<context>
    <name>driftless::OutlineActions</name>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Add Preset</source>
        <translation>添加预设</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Burst Emitter</source>
        <translation>爆发发射器</translation>
    </message>
    <message>
        <source>Smoke Emitter</source>
        <translation>烟雾发射器</translation>
    </message>
    <message>
        <source>Plane Collider</source>
        <translation>平面碰撞体</translation>
    </message>
    <message>
        <source>Segment Collider</source>
        <translation>线段碰撞体</translation>
    </message>
    <message>
        <source>Circle Collider</source>
        <translation>圆形碰撞体</translation>
    </message>
    <message>
        <source>Box Collider</source>
        <translation>方框碰撞体</translation>
    </message>
    <message>
        <source>Wind Zone</source>
        <translation>风区</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>吸引子</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Noise Field</source>
        <translation>噪声场</translation>
    </message>
    <message>
        <source>Gravity Body</source>
        <translation>引力天体</translation>
    </message>
    <message>
        <source>Emitter of Bodies</source>
        <translation>天体发射器</translation>
    </message>
    <message>
        <source>Generate Bodies…</source>
        <translation>生成天体…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>创建副本(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>重命名(&amp;N)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>&amp;Enabled</source>
        <translation>启用(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Hide in Preview</source>
        <translation>在预览中隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Solo in Preview</source>
        <translation>在预览中独显(&amp;S)</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Single Sprite</source>
        <translation>单个精灵</translation>
    </message>
    <message>
        <source>Expanding Ring</source>
        <translation>扩散环</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>条带</translation>
    </message>
    <message>
        <source>Text or Image…</source>
        <translation>文字或图像…</translation>
    </message>
    <message>
        <source>Circle Path</source>
        <translation>圆形路径</translation>
    </message>
    <message>
        <source>Polygon Collider</source>
        <translation>多边形碰撞体</translation>
    </message>
    <message>
        <source>Polyline Collider</source>
        <translation>折线碰撞体</translation>
    </message>
    <message>
        <source>Empty Group</source>
        <translation>空组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translation>编组(&amp;G)</translation>
    </message>
    <message>
        <source>Ungr&amp;oup</source>
        <translation>取消编组(&amp;O)</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消编组</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Mirror Group Left to Right</source>
        <translation>左右镜像组</translation>
    </message>
    <message>
        <source>Mirror Group Top to Bottom</source>
        <translation>上下镜像组</translation>
    </message>
</context>
<context>
    <name>driftless::OutlineModel</name>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>End the solo</source>
        <translation>取消独显</translation>
    </message>
    <message>
        <source>Solo: show only this in the preview</source>
        <translation>独显：预览中只显示此项</translation>
    </message>
    <message>
        <source>Show in the preview</source>
        <translation>在预览中显示</translation>
    </message>
    <message>
        <source>Hide in the preview. Exports still include it.</source>
        <translation>在预览中隐藏，导出时仍会包含。</translation>
    </message>
    <message>
        <source>The pool was full, so requests were skipped: %L1. Raise the capacity or lower the rate.</source>
        <translation>粒子池已满，跳过了 %L1 个请求。请提高容量或降低发射率。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>Gravity (%L1)</source>
        <translation>引力（%L1）</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>天体 %1</translation>
    </message>
</context>
<context>
    <name>driftless::OutlinePanel</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>driftless::OutlineView</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
</context>
<context>
    <name>driftless::OutputField</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
</context>
<context>
    <name>driftless::OverdrawLegend</name>
    <message>
        <source>Times a pixel is filled</source>
        <translation>像素被填充的次数</translation>
    </message>
    <message>
        <source>Mean %L1, most %L2</source>
        <translation>平均 %L1，最多 %L2</translation>
    </message>
</context>
<context>
    <name>driftless::PageDeck</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>driftless::PaletteTools</name>
    <message>
        <source>Take the colors of an image</source>
        <translation>取用图片中的颜色</translation>
    </message>
</context>
<context>
    <name>driftless::Panel</name>
    <message>
        <source>Not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>This panel plays a copy of the effect. Lower a capacity to make room.</source>
        <translation>此面板会播放特效的一个副本。请降低容量以腾出内存。</translation>
    </message>
</context>
<context>
    <name>driftless::PanelDock</name>
    <message>
        <source>Float</source>
        <translation>浮动</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>停靠</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Timeline and Charts</source>
        <translation>时间轴和图表</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>driftless::ParameterCard</name>
    <message>
        <source>Click for its name, type, range and default.</source>
        <translation>点击查看其名称、类型、范围和默认值。</translation>
    </message>
    <message>
        <source>Remove the parameter, and all that it drives stops</source>
        <translation>移除该参数，它驱动的一切都会停止</translation>
    </message>
    <message>
        <source>Remove Parameter</source>
        <translation>移除参数</translation>
    </message>
    <message>
        <source>Make This the Default</source>
        <translation>设为默认值</translation>
    </message>
    <message>
        <source>Change Default</source>
        <translation>更改默认值</translation>
    </message>
</context>
<context>
    <name>driftless::ParametersPanel</name>
    <message>
        <source>Add a Parameter</source>
        <translation>添加参数</translation>
    </message>
    <message>
        <source>A game sets parameters while the effect plays. To make one, right-click a row in the inspector and choose Drive by…</source>
        <translation>游戏可在特效播放时设置参数。要新建参数，请在属性面板中右击某一行并选择“驱动方式…”</translation>
    </message>
    <message>
        <source>Variants and Colors</source>
        <translation>变体和颜色</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Add Parameter</source>
        <translation>添加参数</translation>
    </message>
</context>
<context>
    <name>driftless::PlaybackNotice</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Simulating up to %L1 s</source>
        <translation>正在模拟到 %L1 s</translation>
    </message>
    <message>
        <source>Long frames are clamped: %L1 s lost</source>
        <translation>长帧被截断：已丢失 %L1 s</translation>
    </message>
    <message>
        <source>Long frames are caught up: %L1 s owed, none lost</source>
        <translation>长帧正在追赶：尚欠 %L1 s，没有丢失</translation>
    </message>
    <message>
        <source>Too heavy for real time: playing at %L1% speed</source>
        <translation>负载过重，无法实时播放：当前速度 %L1%</translation>
    </message>
    <message>
        <source>Starting the effect…</source>
        <translation>正在启动特效…</translation>
    </message>
</context>
<context>
    <name>driftless::PointsEditor</name>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>x (%1)</source>
        <translation>x (%1)</translation>
    </message>
    <message>
        <source>y (%1)</source>
        <translation>y (%1)</translation>
    </message>
    <message>
        <source>Type a number, such as 0.5 or 1e-3.</source>
        <translation>请输入数字，例如 0.5 或 1e-3。</translation>
    </message>
    <message>
        <source>Remove the selected row</source>
        <translation>移除所选行</translation>
    </message>
    <message>
        <source>Add a row after the selected one</source>
        <translation>在所选行之后添加一行</translation>
    </message>
</context>
<context>
    <name>driftless::PoolPanel</name>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>发射器</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>已请求</translation>
    </message>
    <message>
        <source>Born</source>
        <translation>已出生</translation>
    </message>
    <message>
        <source>Reused</source>
        <translation>已复用</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>This effect has no emitter</source>
        <translation>此特效没有发射器</translation>
    </message>
    <message>
        <source>Add one to see how full its pool of particles gets.</source>
        <translation>添加一个发射器，即可查看其粒子池的占用情况。</translation>
    </message>
    <message>
        <source>Nothing is skipped. At its peak it takes %1 of %2 slots.</source>
        <translation>没有请求被跳过。峰值时占用 %2 个槽位中的 %1 个。</translation>
    </message>
    <message>
        <source>In the first %3 s, %1 of %2 requests are skipped.</source>
        <translation>在最初的 %3 s 内，%2 个请求中有 %1 个被跳过。</translation>
    </message>
    <message>
        <source>No capacity would do: shorten the lifetime or lower the rate.</source>
        <translation>任何容量都不够：请缩短生命周期或降低发射率。</translation>
    </message>
    <message>
        <source>Raise Capacity to %1</source>
        <translation>将容量提高到 %1</translation>
    </message>
    <message>
        <source>With this capacity the pool can never fill.</source>
        <translation>在此容量下，粒子池永远不会填满。</translation>
    </message>
    <message>
        <source>The most that was needed in a trial run, and a quarter more.</source>
        <translation>试运行中所需的最大数量，再加四分之一。</translation>
    </message>
    <message>
        <source>Raise Capacity</source>
        <translation>提高容量</translation>
    </message>
</context>
<context>
    <name>driftless::PresetBrowser</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search presets</source>
        <translation>搜索预设</translation>
    </message>
    <message>
        <source>Open a Copy</source>
        <translation>打开副本</translation>
    </message>
    <message>
        <source>Add to the Open Effect</source>
        <translation>添加到当前特效</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Save as &amp;Preset…</source>
        <translation>另存为预设(&amp;P)…</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Save as Preset</source>
        <translation>另存为预设</translation>
    </message>
    <message>
        <source>Rename Preset</source>
        <translation>重命名预设</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>要删除预设“%1”吗？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Preset category or tag</source>
        <translation>预设的分类或标签</translation>
    </message>
    <message>
        <source>Light Backdrop</source>
        <translation>浅色背景</translation>
    </message>
</context>
<context>
    <name>driftless::PresetGrid</name>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Double-click to open a copy.</source>
        <translation>双击可打开副本。</translation>
    </message>
    <message>
        <source>No preset matches.</source>
        <translation>没有匹配的预设。</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>driftless::PreviewActions</name>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Drag a handle to edit, or empty space to pan. Click a particle to follow it.</source>
        <translation>拖动控制柄进行编辑，拖动空白处平移。单击粒子可跟踪它。</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>Place Bodies</source>
        <translation>放置天体</translation>
    </message>
    <message>
        <source>Click to place a body, and drag to give it a velocity.</source>
        <translation>单击放置天体，拖动可赋予其速度。</translation>
    </message>
    <message>
        <source>Follow the Mouse</source>
        <translation>跟随鼠标</translation>
    </message>
    <message>
        <source>Fit to Effect</source>
        <translation>适应特效</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>控制柄</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Snap (S). Holding Ctrl in a drag does the opposite.</source>
        <translation>吸附 (S)。拖动时按住 Ctrl 则相反。</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Color…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>Keep in Center</source>
        <translation>保持居中</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Followed Body or Particle</source>
        <translation>跟踪的天体或粒子</translation>
    </message>
    <message>
        <source>Center of Mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Background Color</source>
        <translation>背景颜色</translation>
    </message>
    <message>
        <source>Background Image</source>
        <translation>背景图片</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.tif *.tiff *.webp)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.tif *.tiff *.webp)</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>更改背景</translation>
    </message>
    <message>
        <source>Draws a path for the emitter to ride. Click for a corner, drag for a curve, click the first node to close it, and double-click to finish.</source>
        <translation>绘制供发射器沿行的路径。单击得到拐角，拖动得到曲线，单击第一个节点闭合，双击完成。</translation>
    </message>
    <message>
        <source>Carries the effect as a game would. The arrow keys turn and scale it, as do Shift and Ctrl with the wheel. X and Y flip it. Nothing is edited.</source>
        <translation>像游戏那样带着特效移动。方向键可旋转和缩放，Shift 或 Ctrl 加滚轮也可以。X 和 Y 可翻转。不会编辑任何内容。</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>过度绘制</translation>
    </message>
    <message>
        <source>Shows how often a GPU fills each pixel.</source>
        <translation>显示 GPU 对每个像素填充了多少次。</translation>
    </message>
</context>
<context>
    <name>driftless::PreviewEditor</name>
    <message>
        <source>Constant %1</source>
        <translation>恒定 %1</translation>
    </message>
</context>
<context>
    <name>driftless::PreviewView</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Set Texture</source>
        <translation>设置贴图</translation>
    </message>
</context>
<context>
    <name>driftless::ProblemLabel</name>
    <message>
        <source>More are in the tooltip.</source>
        <translation>更多内容见工具提示。</translation>
    </message>
</context>
<context>
    <name>driftless::Prompts</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>These images are from outside the effect&apos;s folder. Copy them too? Whoever gets the copies can see them.</source>
        <translation>这些图像来自效果所在文件夹之外。要一并复制吗？得到副本的人都能看到它们。</translation>
    </message>
    <message>
        <source>&amp;Copy Them</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translation>不复制(&amp;L)</translation>
    </message>
</context>
<context>
    <name>driftless::RangeEditor</name>
    <message>
        <source>Random between two values</source>
        <translation>在两个值之间随机</translation>
    </message>
    <message>
        <source>%1, greatest</source>
        <translation>%1，最大值</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>Live forever</source>
        <translation>永久存活</translation>
    </message>
</context>
<context>
    <name>driftless::ReelControls</name>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>driftless::ReelView</name>
    <message>
        <source>Preview of the export</source>
        <translation>导出预览</translation>
    </message>
</context>
<context>
    <name>driftless::RowTracks</name>
    <message>
        <source>Remove the Key Here</source>
        <translation>移除此处的关键帧</translation>
    </message>
    <message>
        <source>Add a Key Here</source>
        <translation>在此处添加关键帧</translation>
    </message>
    <message>
        <source>Click to change how it is driven.</source>
        <translation>点击以更改驱动方式。</translation>
    </message>
    <message>
        <source>Replaced by %1</source>
        <translation>被 %1 替换</translation>
    </message>
    <message>
        <source>Driven by %1</source>
        <translation>由 %1 驱动</translation>
    </message>
    <message>
        <source>Drive by…</source>
        <translation>驱动方式…</translation>
    </message>
    <message>
        <source>Edit Driving by %1…</source>
        <translation>编辑 %1 的驱动…</translation>
    </message>
    <message>
        <source>Stop Driving by %1</source>
        <translation>停止由 %1 驱动</translation>
    </message>
    <message>
        <source>Stop Driving %1</source>
        <translation>停止驱动%1</translation>
    </message>
</context>
<context>
    <name>driftless::SectionBar</name>
    <message>
        <source>To the top</source>
        <translation>回到顶部</translation>
    </message>
</context>
<context>
    <name>driftless::SlotGrid</name>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>A cell is one slot</source>
        <translation>每格为一个槽位</translation>
    </message>
    <message>
        <source>A cell is %1 slots</source>
        <translation>每格为 %1 个槽位</translation>
    </message>
    <message>
        <source>Just born</source>
        <translation>刚出生</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
</context>
<context>
    <name>driftless::SpriteGrid</name>
    <message>
        <source>Flipbooks</source>
        <translation>序列帧</translation>
    </message>
</context>
<context>
    <name>driftless::StatusReadout</name>
    <message>
        <source>The effect plays slower than real time here. Its result is the same.</source>
        <translation>特效在此的播放速度低于实时，但结果相同。</translation>
    </message>
    <message>
        <source>The simulation&apos;s clock</source>
        <translation>模拟的时钟</translation>
    </message>
    <message>
        <source>Particles and bodies alive, and the room that there is for them</source>
        <translation>存活的粒子和天体数，以及总容量</translation>
    </message>
    <message>
        <source>Requests that found their pool full</source>
        <translation>遇到粒子池已满的请求数</translation>
    </message>
    <message>
        <source>The time that it took to simulate the last frame</source>
        <translation>模拟上一帧所用的时间</translation>
    </message>
    <message>
        <source>The time that it took to draw the last frame</source>
        <translation>绘制上一帧所用的时间</translation>
    </message>
    <message>
        <source>Alive %L1 / %L2</source>
        <translation>存活 %L1 / %L2</translation>
    </message>
    <message>
        <source>Skipped %L1</source>
        <translation>已跳过 %L1</translation>
    </message>
    <message>
        <source>Simulation %L1 ms</source>
        <translation>模拟 %L1 ms</translation>
    </message>
    <message>
        <source>Draw %L1 ms</source>
        <translation>绘制 %L1 ms</translation>
    </message>
    <message>
        <source>Too heavy for real time: %1% speed</source>
        <translation>负载过重，无法实时播放：速度 %1%</translation>
    </message>
    <message>
        <source>Played %L1 s</source>
        <translation>已播放 %L1 s</translation>
    </message>
    <message>
        <source>Draw %L2 ms at %L1% resolution</source>
        <translation>绘制 %L2 ms（%L1% 分辨率）</translation>
    </message>
</context>
<context>
    <name>driftless::StructForm</name>
    <message>
        <source>Show less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show %1 more</source>
        <translation>显示其余 %1 项</translation>
    </message>
</context>
<context>
    <name>driftless::TextEditor</name>
    <message>
        <source>Words between commas</source>
        <translation>用英文逗号分隔</translation>
    </message>
</context>
<context>
    <name>driftless::TextureEditor</name>
    <message>
        <source>Remove the image</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>%1 A placeholder is drawn.</source>
        <translation>%1 已用占位图代替。</translation>
    </message>
    <message>
        <source>%1
%2 × %3 pixels</source>
        <translation>%1
%2 × %3 像素</translation>
    </message>
    <message>
        <source>Choose or drop an image…</source>
        <translation>选择或拖入图片…</translation>
    </message>
</context>
<context>
    <name>driftless::ThresholdBand</name>
    <message>
        <source>%1 J</source>
        <translation>%1 J</translation>
    </message>
    <message>
        <source>Merge and split thresholds</source>
        <translation>合并和分裂阈值</translation>
    </message>
    <message>
        <source>What a touching pair does, by its energy. Drag a border to move it.
The ticks above are recent contacts.</source>
        <translation>一对天体接触时的行为取决于其能量。拖动边界可调整。
上方的刻度是最近发生的接触。</translation>
    </message>
    <message>
        <source>merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>split</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>energy of a touching pair</source>
        <translation>一对接触天体的能量</translation>
    </message>
</context>
<context>
    <name>driftless::TimelineDrag</name>
    <message>
        <source>Drag %1</source>
        <translation>拖动%1</translation>
    </message>
    <message>
        <source>Change Ease</source>
        <translation>更改缓动</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translation>缩放关键帧</translation>
    </message>
    <message>
        <source>Slope %L1</source>
        <translation>斜率 %L1</translation>
    </message>
    <message>
        <source>Keys from %1 to %2</source>
        <translation>从 %1 到 %2 的关键帧</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 处为 %1</translation>
    </message>
</context>
<context>
    <name>driftless::TimelineLayout</name>
    <message>
        <source>frame %L1</source>
        <translation>第 %L1 帧</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
</context>
<context>
    <name>driftless::TimelineModel</name>
    <message>
        <source>Add Key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>Change Ease</source>
        <translation>更改缓动</translation>
    </message>
    <message>
        <source>Paste Keys</source>
        <translation>粘贴关键帧</translation>
    </message>
    <message>
        <source>Nothing that is selected has the properties of these keys.</source>
        <translation>所选内容都没有这些关键帧的属性。</translation>
    </message>
</context>
<context>
    <name>driftless::TimelinePainter</name>
    <message>
        <source>Each emitter gets a row here.</source>
        <translation>每个发射器在此占一行。</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Set off by %1</source>
        <translation>由 %1 触发</translation>
    </message>
    <message>
        <source>Double-click to add a burst</source>
        <translation>双击添加爆发</translation>
    </message>
</context>
<context>
    <name>driftless::TimelinePanel</name>
    <message>
        <source>Loop: start a new cycle after each one</source>
        <translation>循环：每个周期结束后开始新的周期</translation>
    </message>
    <message>
        <source>Change Loop</source>
        <translation>更改循环</translation>
    </message>
    <message>
        <source>Add a burst at the playhead, or double-click a row</source>
        <translation>在播放头处添加爆发，也可双击某一行</translation>
    </message>
    <message>
        <source>Snap to the ruler. Holding Ctrl in a drag does the opposite.</source>
        <translation>吸附到标尺。拖动时按住 Ctrl 则相反。</translation>
    </message>
    <message>
        <source>Zoom out (Ctrl+wheel)</source>
        <translation>缩小（Ctrl+滚轮）</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl+wheel)</source>
        <translation>放大（Ctrl+滚轮）</translation>
    </message>
    <message>
        <source>Count and snap in frames, at the export&apos;s frame rate</source>
        <translation>按导出的帧率以帧计数并吸附</translation>
    </message>
    <message>
        <source>Show the selected tracks as curves</source>
        <translation>以曲线显示所选轨道</translation>
    </message>
    <message>
        <source>Ease the way from each selected key to the next</source>
        <translation>为每个所选关键帧到下一个之间设置缓动</translation>
    </message>
</context>
<context>
    <name>driftless::TimelinePart</name>
    <message>
        <source>Burst</source>
        <translation>爆发</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Path Key</source>
        <translation>路径关键帧</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>发射时段</translation>
    </message>
    <message>
        <source>Duration %L1 s</source>
        <translation>持续时间 %L1 s</translation>
    </message>
    <message>
        <source>Path key at %L1 s</source>
        <translation>路径关键帧，位于 %L1 s</translation>
    </message>
    <message>
        <source>Emits from %L1 to %L2 s</source>
        <translation>从 %L1 s 发射到 %L2 s</translation>
    </message>
    <message>
        <source>Burst of %1 at %L2 s</source>
        <translation>在 %L2 s 爆发 %1 个</translation>
    </message>
    <message>
        <source>%L1 bursts of %2 from %L3 s, every %L4 s</source>
        <translation>从 %L3 s 起每隔 %L4 s 爆发 %2 个，共 %L1 次</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>生命周期</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>时间条</translation>
    </message>
    <message>
        <source>Playing Speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Time offset %L1 s, speed %L2×</source>
        <translation>时间偏移 %L1 s，速度 %L2×</translation>
    </message>
    <message>
        <source>Lifetime %L1 to %L2 s</source>
        <translation>寿命 %L1 到 %L2 s</translation>
    </message>
    <message>
        <source>Lifetime %L1 s</source>
        <translation>寿命 %L1 s</translation>
    </message>
    <message>
        <source>From %L1 to %L2 s</source>
        <translation>从 %L1 到 %L2 s</translation>
    </message>
</context>
<context>
    <name>driftless::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Add Burst</source>
        <translation>添加爆发</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除%1</translation>
    </message>
    <message>
        <source>Add Burst Here</source>
        <translation>在此添加爆发</translation>
    </message>
    <message>
        <source>Drag to scrub.
Drag along the top, or with Shift, to repeat only a part.
Click the top to play it all again.</source>
        <translation>拖动可移动播放头。
沿顶部拖动或按住 Shift 拖动，可只重复其中一段。
单击顶部可恢复播放全部。</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Add Key Here</source>
        <translation>在此处添加关键帧</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translation>复制关键帧</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>Paste Keys at the Playhead</source>
        <translation>在播放头处粘贴关键帧</translation>
    </message>
    <message>
        <source>Solo: show only this in the preview</source>
        <translation>独显：预览中只显示此项</translation>
    </message>
    <message>
        <source>Hide in the preview. Exports still include it.</source>
        <translation>在预览中隐藏，导出时仍会包含。</translation>
    </message>
</context>
<context>
    <name>driftless::TrackAddress</name>
    <message>
        <source>Burst %1</source>
        <translation>爆发 %1</translation>
    </message>
    <message>
        <source>Child %1</source>
        <translation>子发射 %1</translation>
    </message>
</context>
<context>
    <name>driftless::TransportActions</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Replay One-Shot Effects</source>
        <translation>重播单次特效</translation>
    </message>
    <message>
        <source>Hitch</source>
        <translation>卡顿</translation>
    </message>
    <message>
        <source>Catch Up After Long Frames</source>
        <translation>长帧之后追赶</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>Hitch: stall for half a second, to see what a long frame does</source>
        <translation>卡顿：停顿半秒，看看长帧的影响</translation>
    </message>
    <message>
        <source>Repay the time of a long frame, instead of cutting it to 0.1 s</source>
        <translation>补回长帧的时间，而不是将其截断为 0.1 s</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>driftless::TransportBar</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Simulated frame rate</source>
        <translation>模拟帧率</translation>
    </message>
    <message>
        <source>Display rate</source>
        <translation>屏幕刷新率</translation>
    </message>
    <message>
        <source>%L1 fps</source>
        <translation>%L1 fps</translation>
    </message>
    <message>
        <source>%L1 / %L2 s</source>
        <translation>%L1 / %L2 s</translation>
    </message>
    <message>
        <source>The first cycles are a warm-up. Click to go between the first and the steady one.</source>
        <translation>最初几个周期是预热。点击可在第一个周期和稳定周期之间切换。</translation>
    </message>
    <message>
        <source>Cycle %1</source>
        <translation>周期 %1</translation>
    </message>
</context>
<context>
    <name>driftless::ValueEditor</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>恢复为%1</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>forever</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 个顶点</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个顶点</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>1 key</source>
        <translation>1 个关键帧</translation>
    </message>
    <message>
        <source>%1 keys</source>
        <translation>%1 个关键帧</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
</context>
<context>
    <name>driftless::ValueTable</name>
    <message>
        <source>Copy Table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
</context>
<context>
    <name>driftless::VariantSection</name>
    <message>
        <source>Add a variant, with the live values</source>
        <translation>用实时值添加一个变体</translation>
    </message>
    <message>
        <source>Remove this variant</source>
        <translation>移除此变体</translation>
    </message>
    <message>
        <source>Take the Live Values</source>
        <translation>采用实时值</translation>
    </message>
    <message>
        <source>Variant in the preview</source>
        <translation>预览中的变体</translation>
    </message>
    <message>
        <source>Plain effect</source>
        <translation>原始特效</translation>
    </message>
    <message>
        <source>It sets no parameter.</source>
        <translation>它不设置任何参数。</translation>
    </message>
    <message>
        <source>It sets: %1</source>
        <translation>它设置：%1</translation>
    </message>
    <message>
        <source>Add Variant</source>
        <translation>添加变体</translation>
    </message>
    <message>
        <source>Remove Variant</source>
        <translation>移除变体</translation>
    </message>
</context>
<context>
    <name>driftless::VectorEditor</name>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
</context>
<context>
    <name>driftless::Verdict</name>
    <message>
        <source>Merges or splits that failed their check: %1. See Events.</source>
        <translation>未通过检查的合并或分裂：%1。请查看“事件”。</translation>
    </message>
    <message>
        <source>Mass or momentum is not conserved: %1 of it is unaccounted for.</source>
        <translation>质量或动量不守恒：其中 %1 去向不明。</translation>
    </message>
    <message>
        <source>For true orbits, turn off Enforce limit.</source>
        <translation>要得到真实的轨道，请关闭“强制限速”。</translation>
    </message>
    <message>
        <source>All checks pass. Mass and momentum hold to %1, energy to %2.</source>
        <translation>所有检查均通过。质量和动量的误差在 %1 以内，能量在 %2 以内。</translation>
    </message>
    <message>
        <source>Angular momentum is off by %1%.</source>
        <translation>角动量偏差 %1%。</translation>
    </message>
    <message>
        <source>Energy is off by %1%.</source>
        <translation>能量偏差 %1%。</translation>
    </message>
    <message>
        <source>Set Solver to Direct.</source>
        <translation>请把“求解器”设为“直接求和”。</translation>
    </message>
    <message>
        <source>Raise the effect&apos;s Tick rate.</source>
        <translation>请提高效果的“步进频率”。</translation>
    </message>
    <message>
        <source>Set Accuracy to Precise.</source>
        <translation>请把“精度”设为“精确”。</translation>
    </message>
    <message>
        <source>Bodies pass too closely to be followed. Give them a larger radius.</source>
        <translation>天体交会过近，无法准确跟踪。请加大它们的半径。</translation>
    </message>
    <message>
        <source>The speed limit took %1 J, %2% of the system&apos;s energy.</source>
        <translation>速度上限带走了 %1 J，占系统能量的 %2%。</translation>
    </message>
    <message>
        <source>Pairs that it trapped and merged: %1.</source>
        <translation>被它困住并合并的天体对：%1。</translation>
    </message>
    <message>
        <source>It captured bodies that would have escaped.</source>
        <translation>它俘获了本应逃逸的天体。</translation>
    </message>
    <message>
        <source>The speed limit added %1 J, %2% of the system&apos;s energy.</source>
        <translation>速度上限带来了 %1 J，占系统能量的 %2%。</translation>
    </message>
</context>
<context>
    <name>driftless::VerifyPage</name>
    <message>
        <source>State hashes</source>
        <translation>状态哈希</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Hash of the whole state</source>
        <translation>完整状态的哈希值</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>After %1 s the states differ. This is a fault in Driftless.</source>
        <translation>%1 s 后状态不一致。这是 Driftless 的缺陷。</translation>
    </message>
    <message>
        <source>After %1 s your effect is the same, bit for bit, at every rate.</source>
        <translation>%1 s 后，你的特效在每种帧率下都逐位相同。</translation>
    </message>
    <message>
        <source>Playing %1 s of your effect at each rate…</source>
        <translation>正在以每种帧率播放特效的 %1 s…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
</context>
<context>
    <name>driftless::WelcomeDialog</name>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>2D particle effects that are the same at any frame rate.</source>
        <translation>在任何帧率下都完全一致的 2D 粒子特效。</translation>
    </message>
    <message>
        <source>New here? The tutorial takes you from a new effect to a game.</source>
        <translation>第一次使用？教程（英文）带你从新建特效一直做到放进游戏。</translation>
    </message>
    <message>
        <source>Follow the &amp;Tutorial</source>
        <translation>跟随教程(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>F1 explains the panel that you are working in. Help &gt; Welcome brings this window back.</source>
        <translation>按 F1 查看当前面板的说明。通过“帮助 &gt; 欢迎”可再次打开此窗口。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Pick a template to build on, or a finished preset to change.</source>
        <translation>选一个模板开始制作，或选一个现成的预设来修改。</translation>
    </message>
</context>
<context>
    <name>driftless::Wording</name>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>Accretion disc</source>
        <translation>吸积盘</translation>
    </message>
    <message>
        <source>Rubble circles a young star and merges into planets, which glow hotter as they grow.</source>
        <translation>碎石环绕一颗年轻的恒星，合并成行星，越大越炽热。</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>space</source>
        <translation>太空</translation>
    </message>
    <message>
        <source>physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>双星</translation>
    </message>
    <message>
        <source>A gold and a blue star on eccentric orbits about their center of mass.</source>
        <translation>一金一蓝两颗恒星沿偏心轨道绕质心运行。</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>暴风雪</translation>
    </message>
    <message>
        <source>Driven snow and sheets of spindrift, in gusts.</source>
        <translation>阵阵狂风卷起飞雪和雪幕。</translation>
    </message>
    <message>
        <source>weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>winter</source>
        <translation>冬季</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Braking dust</source>
        <translation>减速的尘土</translation>
    </message>
    <message>
        <source>Dust thrown at 10 m/s into a drag of 2/s. It has flown 4.32 m after one second and stops at 5 m, at any frame rate.</source>
        <translation>尘土以 10 m/s 抛出，阻力为 2/s。在任何帧率下，一秒后都飞出 4.32 m，并停在 5 m 处。</translation>
    </message>
    <message>
        <source>dust</source>
        <translation>尘土</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>Soap-colored bubbles that wobble upward and pop.</source>
        <translation>五彩的肥皂泡摇晃着上升，然后破裂。</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>篝火</translation>
    </message>
    <message>
        <source>Licking flames over glowing logs, with embers and a thread of smoke.</source>
        <translation>火舌在通红的木柴上跳动，伴着火星和一缕轻烟。</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>nature</source>
        <translation>自然</translation>
    </message>
    <message>
        <source>Colliding galaxies</source>
        <translation>星系碰撞</translation>
    </message>
    <message>
        <source>Two galaxies swing past each other, trade stars and draw out long tidal tails.</source>
        <translation>两个星系擦肩而过，交换恒星，拉出长长的潮汐尾。</translation>
    </message>
    <message>
        <source>Confetti</source>
        <translation>彩纸</translation>
    </message>
    <message>
        <source>A party popper: fluttering paper and curling streamers.</source>
        <translation>派对礼花：飘舞的纸屑和卷曲的彩带。</translation>
    </message>
    <message>
        <source>celebration</source>
        <translation>庆祝</translation>
    </message>
    <message>
        <source>one-shot</source>
        <translation>单次</translation>
    </message>
    <message>
        <source>ui</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Energy charge</source>
        <translation>蓄力</translation>
    </message>
    <message>
        <source>Light is drawn into a swelling core, which lets go in a ring.</source>
        <translation>光芒汇入不断膨胀的核心，再化作光环释放。</translation>
    </message>
    <message>
        <source>magic</source>
        <translation>魔法</translation>
    </message>
    <message>
        <source>sci-fi</source>
        <translation>科幻</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>combat</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>Falling leaves</source>
        <translation>落叶</translation>
    </message>
    <message>
        <source>Autumn leaves that rock, tumble and come to rest on the ground.</source>
        <translation>秋叶摇摆、翻滚，最后落在地上。</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>秋季</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <translation>8 字轨道</translation>
    </message>
    <message>
        <source>Three equal stars chase each other along one figure eight, the orbit of Chenciner and Montgomery.</source>
        <translation>三颗等质量的恒星沿同一条 8 字形轨道相互追逐，即 Chenciner 和 Montgomery 的轨道。</translation>
    </message>
    <message>
        <source>Fireball</source>
        <translation>火球</translation>
    </message>
    <message>
        <source>A blazing projectile, held still with the air rushing past. Turn it to aim it.</source>
        <translation>熊熊燃烧的飞弹，自身静止，气流从旁掠过。旋转它即可瞄准。</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>萤火虫</translation>
    </message>
    <message>
        <source>Slow, blinking lights that wander over a misty meadow.</source>
        <translation>忽明忽暗的光点在薄雾笼罩的草地上缓缓游荡。</translation>
    </message>
    <message>
        <source>ambient</source>
        <translation>氛围</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>烟花</translation>
    </message>
    <message>
        <source>Rockets that burst into a ruby peony, a golden willow and crackling blue stars.</source>
        <translation>烟花升空，绽放成红牡丹、金垂柳和噼啪作响的蓝色星点。</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Flamethrower</source>
        <translation>火焰喷射器</translation>
    </message>
    <message>
        <source>A roaring jet that starts blue, billows orange and curls up into soot.</source>
        <translation>咆哮的火柱起初呈蓝色，翻涌成橙色，最后卷起黑烟。</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Asks for 40 drops a second from a pool of 48 slots, so it sputters. Raise the capacity of &quot;drops&quot; to 80 and it flows.</source>
        <translation>向只有 48 个槽位的粒子池每秒请求 40 个水滴，所以断断续续。把“drops”的容量提高到 80 就流畅了。</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>粒子池</translation>
    </message>
    <message>
        <source>Grinder sparks</source>
        <translation>砂轮火花</translation>
    </message>
    <message>
        <source>A jet of hot steel that skips off a block, skitters over the floor and forks as it burns out.</source>
        <translation>炽热的钢屑从方块上弹开，掠过地面，燃尽时迸出分叉。</translation>
    </message>
    <message>
        <source>sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>industrial</source>
        <translation>工业</translation>
    </message>
    <message>
        <source>Healing aura</source>
        <translation>治疗光环</translation>
    </message>
    <message>
        <source>buff</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Ice shatter</source>
        <translation>碎冰</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>A forked bolt that flickers twice and throws sparks where it strikes.</source>
        <translation>分叉的闪电闪烁两次，在落点溅起火花。</translation>
    </message>
    <message>
        <source>electric</source>
        <translation>电</translation>
    </message>
    <message>
        <source>Magic trail</source>
        <translation>魔法拖尾</translation>
    </message>
    <message>
        <source>A wisp on a figure of eight, with a ribbon of light and stardust left by the meter.</source>
        <translation>沿 8 字飞行的光灵，拖着光带，按距离洒下星尘。</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>Muzzle flash</source>
        <translation>枪口火焰</translation>
    </message>
    <message>
        <source>A burst of five shots, with tracers, gun smoke and brass casings that bounce and roll.</source>
        <translation>五连发，带有曳光弹、硝烟和弹跳滚动的黄铜弹壳。</translation>
    </message>
    <message>
        <source>Pixel hit</source>
        <translation>像素打击</translation>
    </message>
    <message>
        <source>A retro impact in square pixels, four flat colors and stepped sizes.</source>
        <translation>复古的打击效果：方形像素、四种纯色和阶梯式的大小。</translation>
    </message>
    <message>
        <source>pixel-art</source>
        <translation>像素风</translation>
    </message>
    <message>
        <source>Plasma beam</source>
        <translation>等离子光束</translation>
    </message>
    <message>
        <source>Poison cloud</source>
        <translation>毒雾</translation>
    </message>
    <message>
        <source>A sickly fog that churns over a bubbling puddle.</source>
        <translation>毒雾在冒泡的水洼上翻腾。</translation>
    </message>
    <message>
        <source>hazard</source>
        <translation>危险</translation>
    </message>
    <message>
        <source>smoke</source>
        <translation>烟雾</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>A ring of violet fire around a whirlpool of light.</source>
        <translation>一圈紫色火焰环绕着光的漩涡。</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Slanting rain in two depths. Each near drop splashes and leaves a ripple where it lands.</source>
        <translation>远近两层斜雨。近处的每滴雨落地时都会溅起水花并留下涟漪。</translation>
    </message>
    <message>
        <source>Rocket exhaust</source>
        <translation>火箭尾焰</translation>
    </message>
    <message>
        <source>A blue-white jet with shock diamonds, fading through orange into a billowing trail.</source>
        <translation>带马赫环的蓝白色喷流，渐变为橙色，再化作滚滚尾烟。</translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation>载具</translation>
    </message>
    <message>
        <source>Shattering impact</source>
        <translation>粉碎撞击</translation>
    </message>
    <message>
        <source>A comet smashes a molten moon. The pieces split, scatter and clump again.</source>
        <translation>彗星撞碎一颗熔融的卫星，碎块分裂、飞散，又重新聚拢。</translation>
    </message>
    <message>
        <source>Smoke plume</source>
        <translation>烟柱</translation>
    </message>
    <message>
        <source>Thick smoke that rolls upward, cools to gray and bends in a higher wind.</source>
        <translation>浓烟滚滚上升，冷却成灰色，在高处被风吹弯。</translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation>飘雪</translation>
    </message>
    <message>
        <source>Soft flakes in three depths that sway down and settle.</source>
        <translation>远近三层柔软的雪花摇曳着飘落堆积。</translation>
    </message>
    <message>
        <source>Sparkling heart</source>
        <translation>闪耀爱心</translation>
    </message>
    <message>
        <source>Glitter born on the pixels of an image mask, inside a glowing outline.</source>
        <translation>闪光从图片遮罩的像素上生成，外围是发光的轮廓。</translation>
    </message>
    <message>
        <source>mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>A shower of sparks from a shorted cable, bouncing on the floor.</source>
        <translation>短路的电缆迸出一阵火花，在地上弹跳。</translation>
    </message>
    <message>
        <source>Spiral galaxy</source>
        <translation>旋涡星系</translation>
    </message>
    <message>
        <source>12,000 stars that all pull on each other, summed by the multipole tree. The arms wind up, and their own gravity draws them into clumps.</source>
        <translation>12,000 颗恒星相互吸引，由多极树求和。旋臂逐渐卷紧，并在自身引力下聚成团块。</translation>
    </message>
    <message>
        <source>Sword slash</source>
        <translation>刀光</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>火把</translation>
    </message>
    <message>
        <source>A tight flame that leans in a draft and sheds burning pitch.</source>
        <translation>一簇紧凑的火焰随气流倾斜，滴落燃烧的松脂。</translation>
    </message>
    <message>
        <source>dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Thousands of motes caught between a vortex and an attractor, stirred by curl noise.</source>
        <translation>数千颗微粒被困在漩涡与吸引子之间，受旋度噪声搅动。</translation>
    </message>
    <message>
        <source>abstract</source>
        <translation>抽象</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>瀑布</translation>
    </message>
    <message>
        <source>Water pours off a ledge, breaks on a hidden rock and raises a mist.</source>
        <translation>水从崖边倾泻而下，撞上暗石，激起水雾。</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>野火</translation>
    </message>
    <message>
        <source>A front of flame along a ridge. Move the points of its line to fit your level.</source>
        <translation>沿山脊蔓延的火线。移动折线的顶点即可贴合你的关卡。</translation>
    </message>
    <message>
        <source>Pythagorean problem</source>
        <translation>毕达哥拉斯三体问题</translation>
    </message>
    <message>
        <source>Stars of 3, 4 and 5 kg fall from the corners of a right triangle. After many close passes two pair up and throw out the third.</source>
        <translation>质量为 3、4、5 kg 的恒星从直角三角形的顶点落下。多次近距交会后，两颗结成一对，把第三颗抛出。</translation>
    </message>
    <message>
        <source>Rubble pile</source>
        <translation>碎石堆</translation>
    </message>
    <message>
        <source>Loose boulders fall together and settle into a slowly turning asteroid that only gravity holds.</source>
        <translation>松散的巨石落到一起，沉积成一颗仅靠引力维系、缓慢自转的小行星。</translation>
    </message>
    <message>
        <source>Arc beam</source>
        <translation>电弧光束</translation>
    </message>
    <message>
        <source>A crackling arc that spans from the point &quot;from&quot; to the point &quot;to&quot;.</source>
        <translation>一道噼啪作响的电弧，从点“from”连到点“to”。</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Coins to counter</source>
        <translation>金币飞向计数器</translation>
    </message>
    <message>
        <source>Coins spill out, then fly one by one into the counter at the point &quot;target&quot;.</source>
        <translation>金币洒出，然后逐个飞入位于点“target”的计数器。</translation>
    </message>
    <message>
        <source>reward</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>Homing missile</source>
        <translation>追踪导弹</translation>
    </message>
    <message>
        <source>A missile climbs, curves onto the point &quot;target&quot; wherever that moves, and explodes there.</source>
        <translation>导弹爬升，无论点“target”移到哪里都会转向它，并在那里爆炸。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>Arcane cast</source>
        <translation>奥术施法</translation>
    </message>
    <message>
        <source>A circle of runes opens, and looses missiles at the point target.</source>
        <translation>符文法阵展开，向 target 点射出飞弹。</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>魔法</translation>
    </message>
    <message>
        <source>cast</source>
        <translation>施法</translation>
    </message>
    <message>
        <source>Arcane charge</source>
        <translation>奥术蓄力</translation>
    </message>
    <message>
        <source>Runes wind into a dark orb, and scatter again.</source>
        <translation>符文旋入一颗暗色法球，再四散飞出。</translation>
    </message>
    <message>
        <source>charge</source>
        <translation>蓄力</translation>
    </message>
    <message>
        <source>Arcane impact</source>
        <translation>奥术冲击</translation>
    </message>
    <message>
        <source>Space folds into a point, and rebounds as a burning seal.</source>
        <translation>空间向一点坍缩，再反弹成燃烧的印记。</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>冲击</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>自然</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Button shine</source>
        <translation>按钮闪光</translation>
    </message>
    <message>
        <source>A gleam crosses a button of 2.4 by 0.8 m, and twinkles at its corner.</source>
        <translation>一道亮光扫过 2.4 × 0.8 米的按钮，在角上一闪。</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Fire and smoke</source>
        <translation>火与烟</translation>
    </message>
    <message>
        <source>Claw slash</source>
        <translation>爪击</translation>
    </message>
    <message>
        <source>Three ragged gashes, torn one after another.</source>
        <translation>三道参差的爪痕，接连撕开。</translation>
    </message>
    <message>
        <source>toon</source>
        <translation>卡通</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>斩击</translation>
    </message>
    <message>
        <source>Coin burst</source>
        <translation>金币迸发</translation>
    </message>
    <message>
        <source>One coin swells and bursts into a shower of them.</source>
        <translation>一枚金币鼓起，迸成一阵金币雨。</translation>
    </message>
    <message>
        <source>Crescent slash</source>
        <translation>新月斩</translation>
    </message>
    <message>
        <source>A wide cut that frays into speed lines.</source>
        <translation>宽阔的一斩，散成一道道速度线。</translation>
    </message>
    <message>
        <source>Critical hit</source>
        <translation>暴击</translation>
    </message>
    <message>
        <source>A pinprick of light that bursts into long red needles.</source>
        <translation>一点寒光，炸成长长的红色尖刺。</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Cross slash</source>
        <translation>十字斩</translation>
    </message>
    <message>
        <source>Two quick cuts, and a burst where they cross.</source>
        <translation>两记快斩，在交叉处炸开。</translation>
    </message>
    <message>
        <source>Dust puff</source>
        <translation>落地扬尘</translation>
    </message>
    <message>
        <source>Dust rolls out to both sides of a landing.</source>
        <translation>落地时，尘土向两侧翻滚。</translation>
    </message>
    <message>
        <source>Energy shield</source>
        <translation>能量护盾</translation>
    </message>
    <message>
        <source>A honeycomb bubble with light flowing over it.</source>
        <translation>蜂巢状的护罩，表面流光。</translation>
    </message>
    <message>
        <source>Light is sucked in; then a flash, a shock wave, a fireball that burns out into smoke, and debris.</source>
        <translation>光被吸入，随后是闪光、冲击波、燃尽成烟的火球和碎片。</translation>
    </message>
    <message>
        <source>Fire cast</source>
        <translation>火焰施法</translation>
    </message>
    <message>
        <source>Fire winds up in the hand, and leaves as a fireball.</source>
        <translation>火焰在手中盘旋，化作火球飞出。</translation>
    </message>
    <message>
        <source>Fire charge</source>
        <translation>火焰蓄力</translation>
    </message>
    <message>
        <source>Flames spiral into a small sun, which flares up.</source>
        <translation>火舌盘旋汇成一个小太阳，随即爆燃。</translation>
    </message>
    <message>
        <source>Fire impact</source>
        <translation>火焰冲击</translation>
    </message>
    <message>
        <source>A meteor lands, and a pillar of fire roars up.</source>
        <translation>陨火落地，一道火柱冲天而起。</translation>
    </message>
    <message>
        <source>Gem pickup</source>
        <translation>拾取宝石</translation>
    </message>
    <message>
        <source>A gem hops, thins to a line and leaves in a twinkle.</source>
        <translation>宝石一跃，收成一线，在闪光中消失。</translation>
    </message>
    <message>
        <source>Ground slam</source>
        <translation>震地重击</translation>
    </message>
    <message>
        <source>A blow splits the ground, which glows and throws up rocks.</source>
        <translation>一击砸裂地面，裂缝发光，碎石飞起。</translation>
    </message>
    <message>
        <source>A circle of runes on the ground, rings of green light, rising rays and drifting crosses.</source>
        <translation>地面上的符文法阵、绿色光环、上升的光线和飘动的十字。</translation>
    </message>
    <message>
        <source>Health pickup</source>
        <translation>拾取生命</translation>
    </message>
    <message>
        <source>Green crosses bubble up from a ring.</source>
        <translation>绿色的十字从光环中冒起。</translation>
    </message>
    <message>
        <source>Heart pop</source>
        <translation>爱心弹出</translation>
    </message>
    <message>
        <source>A heart bounces out of a ring, for a like or an extra life.</source>
        <translation>爱心从圆环中弹出，用于点赞或加命。</translation>
    </message>
    <message>
        <source>Ice cast</source>
        <translation>寒冰施法</translation>
    </message>
    <message>
        <source>Icicles form around a snowflake, draw back and fly.</source>
        <translation>冰锥在雪花周围凝成，后撤蓄势，疾射而出。</translation>
    </message>
    <message>
        <source>Ice charge</source>
        <translation>寒冰蓄力</translation>
    </message>
    <message>
        <source>Frost gathers, and a star of crystals grows until it shatters.</source>
        <translation>寒气汇聚，冰晶长成星形，直至碎裂。</translation>
    </message>
    <message>
        <source>Ice impact</source>
        <translation>寒冰冲击</translation>
    </message>
    <message>
        <source>Spikes of ice burst from the ground, gleam and crumble.</source>
        <translation>冰刺破土而出，闪光之后崩碎。</translation>
    </message>
    <message>
        <source>A crystal flashes and bursts into splinters that clatter to the floor in a cold mist.</source>
        <translation>水晶一闪，炸成碎片，在寒雾中叮当落地。</translation>
    </message>
    <message>
        <source>Level up</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>Rings and arrows rise through a pillar of light, and a star crowns it.</source>
        <translation>光环和箭头在光柱中升起，顶端亮起一颗星。</translation>
    </message>
    <message>
        <source>Lightning cast</source>
        <translation>雷电施法</translation>
    </message>
    <message>
        <source>Sparks crackle in the hand, then forked bolts lash out.</source>
        <translation>电花在手中噼啪作响，随后分叉的闪电抽出。</translation>
    </message>
    <message>
        <source>Lightning charge</source>
        <translation>雷电蓄力</translation>
    </message>
    <message>
        <source>Arcs leap into a ball of lightning, which discharges.</source>
        <translation>电弧跃入球状闪电，随即放电。</translation>
    </message>
    <message>
        <source>Lightning impact</source>
        <translation>雷电冲击</translation>
    </message>
    <message>
        <source>A thunderbolt strikes twice, and crawls off over the ground.</source>
        <translation>落雷连击两次，电流沿地面窜开。</translation>
    </message>
    <message>
        <source>Nature cast</source>
        <translation>自然施法</translation>
    </message>
    <message>
        <source>A whirlwind of leaves climbs around the caster.</source>
        <translation>树叶的旋风绕着施法者升起。</translation>
    </message>
    <message>
        <source>Nature charge</source>
        <translation>自然蓄力</translation>
    </message>
    <message>
        <source>Pollen feeds a flower, which opens and sheds its petals.</source>
        <translation>花粉滋养一朵花，花开之后花瓣飘散。</translation>
    </message>
    <message>
        <source>Nature impact</source>
        <translation>自然冲击</translation>
    </message>
    <message>
        <source>Vines burst from the soil, curl and wither.</source>
        <translation>藤蔓破土而出，卷曲之后枯萎。</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>格挡</translation>
    </message>
    <message>
        <source>Steel meets steel: a guard flashes, and sparks spray back.</source>
        <translation>兵刃相交：格挡处一闪，火花向后飞溅。</translation>
    </message>
    <message>
        <source>Piercing thrust</source>
        <translation>突刺</translation>
    </message>
    <message>
        <source>A lance of light punches through rings of air.</source>
        <translation>一道光枪，刺穿层层气环。</translation>
    </message>
    <message>
        <source>A steady beam made of ribbons: flowing plasma, a core, tiled pulses and two twisting strands.</source>
        <translation>由条带构成的稳定光束：流动的等离子体、核心、平铺的脉冲和两股缠绕的细丝。</translation>
    </message>
    <message>
        <source>Power aura</source>
        <translation>力量光环</translation>
    </message>
    <message>
        <source>Flames of power stream up around a fighter.</source>
        <translation>力量的火焰在斗士周身升腾。</translation>
    </message>
    <message>
        <source>aura</source>
        <translation>光环</translation>
    </message>
    <message>
        <source>Punch hit</source>
        <translation>重拳命中</translation>
    </message>
    <message>
        <source>A comic burst with a ring and flying stars.</source>
        <translation>漫画式的爆点，带着圆环和飞散的星星。</translation>
    </message>
    <message>
        <source>Reward chest</source>
        <translation>宝箱奖励</translation>
    </message>
    <message>
        <source>Light leaks from a lid, then coins and gems spring out around a prize.</source>
        <translation>光从箱盖缝里透出，金币和宝石簇拥着大奖跃出。</translation>
    </message>
    <message>
        <source>Shield break</source>
        <translation>护盾破碎</translation>
    </message>
    <message>
        <source>Cracks run through a shield, and it bursts into shards.</source>
        <translation>裂纹爬满护盾，随即炸成碎片。</translation>
    </message>
    <message>
        <source>Slime splat</source>
        <translation>黏液飞溅</translation>
    </message>
    <message>
        <source>A blob bursts on a wall, and drips away.</source>
        <translation>一团黏液砸在墙上，慢慢滴落。</translation>
    </message>
    <message>
        <source>Smoke poof</source>
        <translation>烟雾消失</translation>
    </message>
    <message>
        <source>A cartoon cloud, for what appears or vanishes.</source>
        <translation>一团卡通云雾，用于出现或消失。</translation>
    </message>
    <message>
        <source>Spin slash</source>
        <translation>回旋斩</translation>
    </message>
    <message>
        <source>A blade whirls once around its wielder and kicks up dust.</source>
        <translation>刀刃绕身一周，扬起尘土。</translation>
    </message>
    <message>
        <source>Stun stars</source>
        <translation>眩晕星星</translation>
    </message>
    <message>
        <source>Stars circle a dazed head.</source>
        <translation>星星绕着发晕的脑袋打转。</translation>
    </message>
    <message>
        <source>A glint, then a crescent of light that sweeps round, thins and tears apart.</source>
        <translation>先是一点寒光，随后一道月牙光横扫而过，变薄并碎裂。</translation>
    </message>
    <message>
        <source>Tap ripple</source>
        <translation>点击波纹</translation>
    </message>
    <message>
        <source>A small, quick answer to a touch or a click.</source>
        <translation>对触摸或点击的轻快回应。</translation>
    </message>
    <message>
        <source>Toon explosion</source>
        <translation>卡通爆炸</translation>
    </message>
    <message>
        <source>A flash, a ball of fire that cools into smoke, and flying debris.</source>
        <translation>一道闪光，火球冷却成烟，碎片四散。</translation>
    </message>
    <message>
        <source>Toon fire</source>
        <translation>卡通火焰</translation>
    </message>
    <message>
        <source>A flickering flame in flat colors, with a curl of smoke.</source>
        <translation>色块分明的跳动火焰，带着一缕烟。</translation>
    </message>
    <message>
        <source>Water splash</source>
        <translation>水花</translation>
    </message>
    <message>
        <source>A drop lands, and throws up a crown, a jet and ripples.</source>
        <translation>水滴落下，激起水冠、水柱和涟漪。</translation>
    </message>
</context>
</TS>
