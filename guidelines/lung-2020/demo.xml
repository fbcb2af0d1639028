<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic records. A language model wrote the texts and their tags; no patient is real. -->
<root>
<articles>
<article id="RR-001" title="胸部CT 右上葉腫瘤（初回）" kind="radiology report" group="case-01" metadata='{"source":"model-written","language":"ja"}'>
検査：<T-test state="executed">胸部造影CT</T-test>
【所見】
<A>右肺上葉S1</A>に<F>長径34mm</F>の<F>辺縁不整</F>な<D certainty="positive">腫瘤</D>を認めます。<D certainty="positive">スピキュラ</D>と<D certainty="positive">胸膜陥入像</D>を伴っています。<A>内部</A>に<D certainty="negative">石灰化</D>は認めません。
<A>右肺門部</A>に<F>短径12mm</F>の<D certainty="positive">リンパ節腫大</D>があり、<D certainty="suspicious">リンパ節転移</D>を疑います。<A>縦隔</A>に<F>有意</F>な<D certainty="negative">リンパ節腫大</D>はありません。
<A>両肺上葉</A>に<F>軽度</F>の<D certainty="positive">気腫性変化</D>がみられます。
<D certainty="negative">胸水</D>や<D certainty="negative">心嚢液貯留</D>は認めません。<A>肝</A>、<A>副腎</A>に<D certainty="negative">転移</D>を疑う所見はありません。
【診断】
<D certainty="positive">原発性肺癌</D>と考えます。<D>cT2aN1M0</D>。<T-test state="scheduled">PET-CT</T-test>をお勧めします。
</article>
<article id="RR-002" title="胸部CT 右上葉切除後" kind="radiology report" group="case-01" metadata='{"source":"model-written","language":"ja"}'>
検査：<T-test state="executed">胸部単純CT</T-test>
【所見】
<D certainty="negative">右肺癌</D><TIMEX3 type="CC">術後</TIMEX3>。<TIMEX3 type="DATE">2031年4月8日</TIMEX3>の<T-test state="executed">CT</T-test>と比較しました。
<A>切除断端</A>に<D certainty="negative">局所再発</D>を疑う所見はありません。<A>右胸腔</A>の<D certainty="positive">胸水</D>は<C>減少</C>しています。<D certainty="negative">皮下気腫</D>は<C>消失</C>しました。
<A>右肺下葉</A>に<D certainty="positive">索状影</D>があり、<D certainty="positive">炎症後変化</D>と考えます。<A>左肺下葉</A>の<F>3mm</F>の<D certainty="positive">小結節</D>は<TIMEX3 type="DATE">前回</TIMEX3>と<C>著変なし</C>。
<A>縦隔</A>、<A>肺門部</A>に<D certainty="negative">リンパ節腫大</D>は認めません。
【診断】
明らかな<D certainty="negative">再発</D>や<D certainty="negative">転移</D>は指摘できません。
</article>
<article id="RR-003" title="胸部CT すりガラス結節" kind="radiology report" group="case-02" metadata='{"source":"model-written","language":"ja"}'>
検査：<T-test state="executed">胸部単純CT</T-test>
【所見】
<A>左肺上葉S1+2</A>に<F>18mm大</F>の<F>境界明瞭</F>な<D certainty="positive">すりガラス結節</D>を認めます。<A>中心部</A>に<F>7mm</F>の<D certainty="positive">充実成分</D>を伴い、<TIMEX3 type="DATE">1年前</TIMEX3>より<C>やや増大</C>しています。
<A>右肺中葉</A>にも<F>5mm</F>の<P>GGN</P>があります。こちらは<C>変化なし</C>。
<A>縦隔</A>に<F>有意</F>な<D certainty="negative">リンパ節腫大</D>はありません。<D certainty="negative">胸水</D>なし。
【診断】
<D certainty="suspicious">肺腺癌</D>を疑います。<D>cT1aN0M0</D>。<A>右肺中葉</A>の<P>GGN</P>は<P>AAH</P>の可能性があります。<TIMEX3 type="DATE">3か月後</TIMEX3>の<CC state="scheduled">経過観察</CC>をお願いします。
</article>
<article id="RR-004" title="胸部CT 左肺門部腫瘤" kind="radiology report" group="case-03" metadata='{"source":"model-written","language":"ja"}'>
検査：<T-test state="executed">胸腹部造影CT</T-test>
【所見】
<A>左肺門部</A>に<F>径62mm</F>の<F>分葉状</F>の<D certainty="positive">腫瘤</D>を認めます。<A>左上葉気管支</A>に<D certainty="positive">閉塞</D>があり、<A>末梢側</A>に<D certainty="positive">無気肺</D>を伴っています。<D certainty="suspicious">肺動脈浸潤</D>は否定できません。
<A>気管分岐下</A>、<A>右鎖骨上窩</A>に<D certainty="positive">リンパ節腫大</D>が<F>多発</F>しています。
<A>左胸腔</A>に<F>少量</F>の<D certainty="positive">胸水</D>があります。<D certainty="negative">胸膜播種</D>は明らかではありません。
<A>左副腎</A>に<F>22mm</F>の<D certainty="positive">結節</D>があり、<D certainty="suspicious">副腎転移</D>が疑われます。<A>肝S6</A>に<D certainty="positive">嚢胞</D>あり。<D certainty="negative">腹水</D>なし。
【診断】
<D certainty="suspicious">小細胞肺癌</D>の疑い。<D>cT3N3M1b</D>。鑑別として<D certainty="suspicious">悪性リンパ腫</D>も考えられます。
</article>
<article id="RR-005" title="胸部CT 化学療法の効果判定" kind="radiology report" group="case-03" metadata='{"source":"model-written","language":"ja"}'>
検査：<T-test state="executed">胸腹部造影CT</T-test>
【所見】
<D certainty="positive">小細胞肺癌</D>、<TIMEX3 type="CC">化学療法後</TIMEX3>。<TIMEX3 type="DATE">2か月前</TIMEX3>の<T-test state="executed">CT</T-test>と比較しました。
<A>左肺門部</A>の<D certainty="positive">腫瘤</D>は<F>径28mm</F>に<C>著明に縮小</C>しています。<A>左肺上葉</A>の<D certainty="negative">無気肺</D>は<C>消失</C>しました。
<A>縦隔</A>の<D certainty="positive">リンパ節腫大</D>と<D certainty="positive">左副腎転移</D>も<C>縮小</C>しています。
<A>右肺下葉</A>に<F>淡い</F><D certainty="positive">すりガラス影</D>が<C>出現</C>しており、<D certainty="suspicious">薬剤性肺炎</D>の可能性があります。<D certainty="suspicious">感染</D>も鑑別に挙がります。
<D certainty="negative">骨転移</D>や<D certainty="negative">肝転移</D>は認めません。
【診断】
<D certainty="positive">原発巣</D>、<D certainty="positive">転移巣</D>とも<C>縮小</C>。効果は<P>PR</P>相当です。
</article>
<article id="RR-006" title="HRCT 間質性肺炎（初回）" kind="radiology report" group="case-04" metadata='{"source":"model-written","language":"ja"}'>
検査：<T-test state="executed">胸部HRCT</T-test>
【所見】
<A>両肺下葉背側</A>の<A>胸膜直下</A>に<D certainty="positive">網状影</D>と<D certainty="positive">蜂巣肺</D>を認めます。<D certainty="positive">牽引性気管支拡張</D>を伴い、分布は<F>不均一</F>です。<A>両肺下葉</A>に<D certainty="positive">容積減少</D>があります。
<F>広範</F>な<D certainty="negative">すりガラス影</D>や<D certainty="negative">浸潤影</D>はみられません。<D certainty="negative">肺癌</D>を疑う<D certainty="negative">結節</D>は指摘できません。
<A>縦隔</A>に<F>短径8mm</F>までの<D certainty="positive">小リンパ節</D>が<F>散在</F>しています。<D certainty="negative">胸水</D>はありません。<A>冠動脈</A>に<D certainty="positive">石灰化</D>あり。
【診断】
<P>UIPパターン</P>です。<D certainty="suspicious">特発性肺線維症</D>を疑います。<D certainty="suspicious">線維性過敏性肺炎</D>が鑑別になります。
</article>
<article id="RR-007" title="HRCT 急性増悪の疑い" kind="radiology report" group="case-05" metadata='{"source":"model-written","language":"ja"}'>
検査：<T-test state="executed">胸部HRCT</T-test>
【所見】
<D certainty="positive">特発性肺線維症</D>で<CC state="executed">通院</CC>中。<TIMEX3 type="DATE">半年前</TIMEX3>の<T-test state="executed">CT</T-test>と比較しました。
<A>両肺</A>に<F>びまん性</F>の<D certainty="positive">すりガラス影</D>が<C>新たに出現</C>しています。<A>右肺上葉</A>では<P>crazy-paving</P>を呈しています。
<A>両側肺底部</A>の<D certainty="positive">蜂巣肺</D>は<C>やや拡大</C>し、<D certainty="positive">牽引性気管支拡張</D>も<C>進行</C>しています。背景は<P>UIPパターン</P>です。
<F>軽度</F>の<D certainty="positive">心拡大</D>があります。<D certainty="negative">気胸</D>、<D certainty="negative">縦隔気腫</D>は認めません。
【診断】
<D certainty="suspicious">急性増悪</D>を疑います。<D certainty="suspicious">ニューモシスチス肺炎</D>や<D certainty="suspicious">肺水腫</D>も否定できません。
</article>
<article id="RR-008" title="胸部CT 空洞を伴う腫瘤" kind="radiology report" group="case-06" metadata='{"source":"model-written","language":"ja"}'>
検査：<T-test state="executed">胸部造影CT</T-test>
【所見】
<A>右肺下葉S10</A>に<F>45×38mm</F>の<D certainty="positive">腫瘤</D>を認めます。<A>内部</A>に<F>壁の厚い</F><D certainty="positive">空洞</D>がみられます。<A>胸膜</A>に広く接しており、<D certainty="suspicious">胸膜浸潤</D>が疑われます。<A>肋骨</A>に<D certainty="negative">骨破壊</D>はありません。
<A>右肺門部</A>と<A>気管分岐下</A>に<D certainty="positive">リンパ節腫大</D>を認め、<D certainty="positive">リンパ節転移</D>と考えます。
<A>両肺</A>に<F>高度</F>の<D certainty="positive">肺気腫</D>があります。<A>左肺尖部</A>の<D certainty="positive">ブラ</D>は<TIMEX3 type="MISC">以前</TIMEX3>と<C>同様</C>です。<D certainty="negative">肺内転移</D>は認めません。
【診断】
<D certainty="suspicious">扁平上皮癌</D>を疑います。<D>cT2bN2M0</D>。<D certainty="suspicious">肺膿瘍</D>も鑑別に挙がるため、<T-test state="scheduled">気管支鏡検査</T-test>をお願いします。
</article>
<article id="RR-009" title="胸部CT 放射線治療後" kind="radiology report" group="case-07" metadata='{"source":"model-written","language":"ja"}'>
検査：<T-test state="executed">胸部単純CT</T-test>
【所見】
<D certainty="positive">左肺癌</D>に対して<TIMEX3 type="DATE">5か月前</TIMEX3>に<R state="executed">定位放射線治療</R>が施行されています。
<A>左肺下葉S6</A>の<D certainty="positive">結節</D>は<F>長径11mm</F>で、<TIMEX3 type="DATE">前回</TIMEX3>より<C>縮小</C>しています。<A>周囲</A>に<F>斑状</F>の<D certainty="positive">浸潤影</D>と<D certainty="positive">すりガラス影</D>が<C>出現</C>しており、<D certainty="positive">放射線肺炎</D>と考えます。
<A>右肺上葉</A>に<F>4mm</F>の<P>GGN</P>があり、<C>著変なし</C>。<A>右肺中葉</A>に<D certainty="positive">気管支拡張</D>と<P>tree-in-bud</P>を認めます。
<D certainty="negative">リンパ節腫大</D>、<D certainty="negative">胸水</D>は認めません。<A>第7胸椎</A>に<F>陳旧性</F>の<D certainty="positive">圧迫骨折</D>があります。
【診断】
<D certainty="positive">放射線肺炎</D>。<D certainty="negative">再発</D>を疑う所見はありません。
</article>
<article id="MR-001" title="呼吸器内科 初診" kind="medical record" group="case-01" metadata='{"source":"model-written","language":"ja"}'>
<TIMEX3 type="AGE">68歳</TIMEX3>、男性。<T-test state="executed">健診胸部X線</T-test>で<D certainty="positive">異常陰影</D>を指摘され、<TIMEX3 type="DATE">3月4日</TIMEX3>に<CC state="executed">受診</CC>した。
S) <TIMEX3 type="DATE">2か月前</TIMEX3>から<D certainty="positive">咳嗽</D>が続く。<TIMEX3 type="SET">ときどき</TIMEX3><D certainty="positive">血痰</D>がある。<D certainty="negative">発熱</D>、<D certainty="negative">胸痛</D>はない。
<T-key>喫煙</T-key>：<T-val>20本/日</T-val>×<TIMEX3 type="DURATION">42年間</TIMEX3>、<TIMEX3 type="AGE">62歳</TIMEX3>で<T-val>禁煙</T-val>。
O) <T-key>体温</T-key> <T-val>36.5℃</T-val>、<T-key>血圧</T-key> <T-val>134/78mmHg</T-val>、<T-key>SpO2</T-key> <T-val>96%</T-val>。<T-key>CEA</T-key> <T-val>12.4ng/mL</T-val>、<T-key>CYFRA</T-key> <T-val>2.1ng/mL</T-val>。
<T-test state="executed">胸部CT</T-test>で<A>右肺上葉</A>に<F>34mm</F>の<D certainty="positive">腫瘤</D>を認める。
A) <D certainty="suspicious">原発性肺癌</D>の疑い。<D certainty="positive">高血圧</D>に対し<M-key state="executed">アムロジピン</M-key><M-val>5mg/日</M-val>を内服中。
P) <TIMEX3 type="DATE">来週</TIMEX3><T-test state="scheduled">気管支鏡検査</T-test>を予定。<T-test state="scheduled">頭部MRI</T-test>を予約。<D certainty="general">気胸</D>や<D certainty="general">出血</D>のリスクを説明した。
</article>
<article id="MR-002" title="呼吸器外科 術後経過" kind="medical record" group="case-01" metadata='{"source":"model-written","language":"ja"}'>
<D certainty="negative">右肺癌</D><TIMEX3 type="CC">術後</TIMEX3>。<TIMEX3 type="DATE">4月2日</TIMEX3>に<R state="executed">胸腔鏡下右上葉切除術</R>を施行した。<D>pT2aN1M0</D>。
S) <TIMEX3 type="TIME">夜間</TIMEX3>に<D certainty="positive">創部痛</D>があるが、<TIMEX3 type="DATE">昨日</TIMEX3>より<C>軽減</C>している。<D certainty="negative">呼吸困難</D>はない。
O) <T-key>体温</T-key> <T-val>37.1℃</T-val>、<T-key>脈拍</T-key> <T-val>82/分</T-val>、<T-key>SpO2</T-key> <T-val>97%</T-val>。<T-key>WBC</T-key> <T-val>8900/μL</T-val>、<T-key>CRP</T-key> <T-val>3.2mg/dL</T-val>と<C>低下</C>。
<T-test state="executed">胸部X線</T-test>で<A>右側胸部</A>に<F>軽度</F>の<D certainty="positive">皮下気腫</D>を認める。<D certainty="negative">気胸</D>なし。
A) 経過は良好。<TIMEX3 type="TIME">今朝</TIMEX3><R state="executed">胸腔ドレーン抜去</R>を行った。
P) <M-key state="executed">アセトアミノフェン</M-key><M-val>1500mg/日</M-val>と<R state="executed">呼吸リハビリテーション</R>を継続。<D certainty="general">肺炎</D>に注意する。<TIMEX3 type="DATE">4月10日</TIMEX3>に<CC state="scheduled">退院</CC>予定。<R state="other">補助化学療法</R>は外来で相談する。
</article>
<article id="MR-003" title="呼吸器内科 化学療法中" kind="medical record" group="case-03" metadata='{"source":"model-written","language":"ja"}'>
<TIMEX3 type="AGE">73歳</TIMEX3>、男性。<D certainty="positive">小細胞肺癌</D>（<D>cT3N3M1b</D>）のため<TIMEX3 type="DATE">6月12日</TIMEX3>に<CC state="executed">入院</CC>した。
S) <TIMEX3 type="DATE">一昨日</TIMEX3>から<D certainty="positive">悪心</D>と<D certainty="positive">食欲不振</D>がある。<D certainty="negative">嘔吐</D>、<D certainty="negative">下痢</D>はない。<D certainty="positive">倦怠感</D>が<F>強い</F>。
O) <T-key>体温</T-key> <T-val>36.9℃</T-val>。<T-key>好中球</T-key> <T-val>780/μL</T-val>と<C>減少</C>。<T-key>Hb</T-key> <T-val>10.8g/dL</T-val>、<T-key>血小板</T-key> <T-val>14万/μL</T-val>、<T-key>ProGRP</T-key> <T-val>410pg/mL</T-val>。
A) <M-key state="executed">カルボプラチン</M-key>と<M-key state="executed">エトポシド</M-key><M-val>80mg/m2</M-val>を<TIMEX3 type="SET">3週ごと</TIMEX3>に投与中。<D certainty="positive">好中球減少症</D>を認める。<P>PS1</P>。<P>irAE</P>を疑う所見はない。
P) <TIMEX3 type="DATE">明日</TIMEX3>から<M-key state="scheduled">フィルグラスチム</M-key><M-val>75μg</M-val>を投与予定。<D certainty="general">感染</D>に注意。<R state="negated">輸血</R>は行わない。<TIMEX3 type="DATE">3日後</TIMEX3>に<T-test state="scheduled">血液検査</T-test>。
</article>
<article id="MR-004" title="呼吸器内科 間質性肺炎外来" kind="medical record" group="case-04" metadata='{"source":"model-written","language":"ja"}'>
<TIMEX3 type="AGE">76歳</TIMEX3>、男性。<D certainty="positive">特発性肺線維症</D>で<TIMEX3 type="SET">毎月</TIMEX3><CC state="executed">通院</CC>している。
S) <D certainty="positive">労作時呼吸困難</D>が<TIMEX3 type="DATE">半年前</TIMEX3>より<C>悪化</C>している。<D certainty="positive">乾性咳嗽</D>あり。<D certainty="negative">喀痰</D>はない。
O) <A>両側下肺野</A>で<D certainty="positive">捻髪音</D>を聴取する。<D certainty="positive">ばち指</D>あり。<A>下腿</A>に<D certainty="negative">浮腫</D>なし。
<T-test state="executed">呼吸機能検査</T-test>では<T-key>FVC</T-key> <T-val>2.18L</T-val>、<T-key>%DLco</T-key> <T-val>48%</T-val>と<C>低下</C>。<T-key>KL-6</T-key> <T-val>1240U/mL</T-val>、<T-key>SP-D</T-key> <T-val>215ng/mL</T-val>。
A) <TIMEX3 type="DATE">昨年10月</TIMEX3>に<M-key state="negated">ピルフェニドン</M-key><M-val>1200mg/日</M-val>を開始したが、<D certainty="positive">光線過敏症</D>のため中止した。<D certainty="suspicious">肺高血圧症</D>も否定できない。
P) <TIMEX3 type="DATE">来月</TIMEX3>から<M-key state="scheduled">ニンテダニブ</M-key><M-val>300mg/日</M-val>を開始予定。<D certainty="general">下痢</D>や<D certainty="general">肝機能障害</D>について説明した。<T-test state="scheduled">心エコー</T-test>を依頼。<R state="other">在宅酸素療法</R>を検討する。
</article>
<article id="MR-005" title="呼吸器内科 緊急入院" kind="medical record" group="case-05" metadata='{"source":"model-written","language":"ja"}'>
<TIMEX3 type="AGE">70歳</TIMEX3>、女性。<TIMEX3 type="DATE">4年前</TIMEX3>に<D certainty="positive">特発性肺線維症</D>と診断された。<TIMEX3 type="DATE">本日</TIMEX3><TIMEX3 type="TIME">午前9時</TIMEX3>に<CC state="executed">救急搬送</CC>され、<CC state="executed">緊急入院</CC>となった。
S) <D certainty="positive">発熱</D>が<TIMEX3 type="DURATION">3日間</TIMEX3>続き、<D certainty="positive">息切れ</D>が<C>急速に増悪</C>した。
O) <TIMEX3 type="CC">入院時</TIMEX3>の<T-key>SpO2</T-key>は<T-val>84%</T-val>、<T-key>呼吸数</T-key> <T-val>28回/分</T-val>。<T-key>LDH</T-key> <T-val>412U/L</T-val>、<T-key>CRP</T-key> <T-val>8.6mg/dL</T-val>と<C>上昇</C>。<T-key>β-Dグルカン</T-key>は<T-val>陰性</T-val>。
<T-test state="executed">胸部CT</T-test>で<A>両肺</A>に<F>びまん性</F>の<D certainty="positive">すりガラス影</D>を認める。<T-test state="negated">気管支鏡検査</T-test>は施行できなかった。
A) <D certainty="positive">急性増悪</D>と考える。<D certainty="negative">心不全</D>は否定的。<D certainty="suspicious">細菌性肺炎</D>の可能性は残る。<R state="executed">酸素療法</R>を開始した。
P) <M-key state="scheduled">メチルプレドニゾロン</M-key><M-val>1000mg/日</M-val>を<TIMEX3 type="DURATION">3日間</TIMEX3>投与予定。<M-key state="executed">セフトリアキソン</M-key><M-val>2g/日</M-val>を継続。<R state="negated">気管挿管</R>は希望されない。
</article>
<article id="MR-006" title="呼吸器内科 分子標的薬外来" kind="medical record" group="case-08" metadata='{"source":"model-written","language":"ja"}'>
<TIMEX3 type="AGE">59歳</TIMEX3>、女性。<D certainty="positive">肺腺癌</D>、<D certainty="positive">多発骨転移</D>。<D>cT2aN2M1c</D>。<T-key>EGFR遺伝子変異</T-key> <T-val>陽性</T-val>。<T-key>喫煙歴</T-key>：<T-val>なし</T-val>。
S) <D certainty="positive">腰痛</D>は<TIMEX3 type="CC">治療開始後</TIMEX3>に<C>改善</C>した。<A>顔面</A>に<D certainty="positive">皮疹</D>がある。<F>軽い</F><D certainty="positive">下痢</D>が<TIMEX3 type="SET">週2回</TIMEX3>ある。<D certainty="negative">頭痛</D>はない。
O) <T-key>体重</T-key> <T-val>49kg</T-val>。<T-key>CEA</T-key>は<T-val>86ng/mL</T-val>から<T-val>19ng/mL</T-val>に<C>低下</C>。<T-key>AST</T-key> <T-val>31U/L</T-val>。<A>右母趾</A>に<D certainty="positive">爪囲炎</D>を認める。
<T-test state="executed">頭部MRI</T-test>で<D certainty="negative">脳転移</D>は認めない。
A) <M-key state="executed">オシメルチニブ</M-key><M-val>80mg/日</M-val>を内服中。<D certainty="positive">原発巣</D>は<C>縮小</C>しており<P>PR</P>。<M-key state="negated">ロキソプロフェン</M-key>は中止した。
P) <D certainty="general">間質性肺炎</D>に注意。<R state="negated">放射線治療</R>は見送る。<TIMEX3 type="DATE">4週間後</TIMEX3>に<CC state="scheduled">再診</CC>。
</article>
<article id="RR-101" title="Chest CT, right lower lobe mass" kind="radiology report" group="case-09" metadata='{"source":"model-written","language":"en"}'>
Examination: <T-test state="executed">Contrast-enhanced chest CT</T-test>
Findings:
There is a <F>38 mm</F> <F>spiculated</F> <D certainty="positive">mass</D> in the <A>right lower lobe</A>, with <D certainty="positive">pleural indentation</D>. No <D certainty="negative">cavitation</D> or <D certainty="negative">calcification</D> is seen <A>inside</A>.
<D certainty="positive">Lymphadenopathy</D> is seen in the <A>right hilum</A> and the <A>subcarinal region</A>, suspicious for <D certainty="suspicious">lymph node metastasis</D>.
There is <F>mild</F> <D certainty="positive">emphysema</D> in <A>both upper lobes</A>. A <F>small</F> <D certainty="positive">pleural effusion</D> is present. <D certainty="suspicious">Pleural dissemination</D> cannot be ruled out.
No <D certainty="negative">metastasis</D> is seen in the <A>liver</A> or the <A>adrenal glands</A>.
Impression:
We consider it <D certainty="positive">primary lung cancer</D>, <D>cT2aN2M0</D>. <T-test state="scheduled">PET-CT</T-test> is recommended.
</article>
<article id="RR-102" title="HRCT, fibrosis follow-up" kind="radiology report" group="case-10" metadata='{"source":"model-written","language":"en"}'>
Examination: <T-test state="executed">High-resolution chest CT</T-test>
Findings:
Compared with the <T-test state="executed">CT</T-test> of <TIMEX3 type="DATE">6 months ago</TIMEX3>.
<D certainty="positive">Reticulation</D> and <D certainty="positive">honeycombing</D> are seen in the <A>subpleural region</A> of <A>both lower lobes</A>, and have <C>slightly increased</C>. <D certainty="positive">Traction bronchiectasis</D> is <C>unchanged</C>.
The <D certainty="negative">ground-glass opacity</D> in the <A>left upper lobe</A> has <C>disappeared</C>.
A <F>9 mm</F> <F>well-defined</F> <D certainty="positive">nodule</D> has <C>appeared</C> in the <A>right lower lobe</A>. No <D certainty="negative">pneumothorax</D>, <D certainty="negative">pleural effusion</D> or <D certainty="negative">lymphadenopathy</D> is seen.
Impression:
Consistent with <D certainty="positive">idiopathic pulmonary fibrosis</D>. <D certainty="suspicious">Lung cancer</D> cannot be ruled out. <CC state="scheduled">Follow-up</CC> is recommended <TIMEX3 type="DATE">3 months later</TIMEX3>.
</article>
<article id="RR-103" title="Chest CT, part-solid nodule" kind="radiology report" group="case-11" metadata='{"source":"model-written","language":"en"}'>
Examination: <T-test state="executed">Chest CT</T-test>
Findings:
A <F>21 mm</F> <D certainty="positive">part-solid nodule</D> is seen in the <A>left upper lobe</A>. It has <C>enlarged</C> since <TIMEX3 type="DATE">last year</TIMEX3>. There is an <F>8 mm</F> <D certainty="positive">solid component</D> in the <A>center</A>.
A <F>4 mm</F> <P>GGN</P> in the <A>right middle lobe</A> is <C>unchanged</C>.
There is <F>linear</F> <D certainty="positive">atelectasis</D> in the <A>left lower lobe</A>. No <D certainty="negative">lymphadenopathy</D> is seen in the <A>mediastinum</A>. No <D certainty="negative">pleural effusion</D> or <D certainty="negative">bone metastasis</D>.
Impression:
<D certainty="suspicious">Lung adenocarcinoma</D> is suspected, <D>cT1aN0M0</D>. <D certainty="suspicious">Organizing pneumonia</D> should be considered.
</article>
<article id="MR-101" title="Oncology clinic note" kind="medical record" group="case-09" metadata='{"source":"model-written","language":"en"}'>
A <TIMEX3 type="AGE">66-year-old</TIMEX3> man with <D certainty="positive">lung cancer</D>, <D>cT2aN2M0</D>. He was <CC state="executed">discharged</CC> on <TIMEX3 type="DATE">May 20</TIMEX3>.
S) He reports <D certainty="positive">fatigue</D> and a <F>mild</F> <D certainty="positive">cough</D> at <TIMEX3 type="TIME">night</TIMEX3>. No <D certainty="negative">fever</D> or <D certainty="negative">chest pain</D>.
<T-key>Smoking</T-key>: <T-val>30 cigarettes/day</T-val> for <TIMEX3 type="DURATION">35 years</TIMEX3>.
O) <T-key>Temperature</T-key> <T-val>36.8 °C</T-val>, <T-key>SpO2</T-key> <T-val>95%</T-val>, <T-key>WBC</T-key> <T-val>3,400/μL</T-val>, <T-key>CRP</T-key> <T-val>0.6 mg/dL</T-val>. <T-test state="executed">Chest X-ray</T-test> showed that the <D certainty="positive">mass</D> has <C>decreased</C>.
A) <R state="executed">Chemoradiotherapy</R> was performed. <M-key state="negated">Cisplatin</M-key> <M-val>80 mg/m2</M-val> was started but was stopped because of <D certainty="positive">renal impairment</D>. <D certainty="positive">Esophagitis</D> has <C>improved</C> <TIMEX3 type="CC">after treatment</TIMEX3>.
P) <M-key state="scheduled">Durvalumab</M-key> <M-val>10 mg/kg</M-val> is planned <TIMEX3 type="SET">every 2 weeks</TIMEX3>. Watch for <D certainty="general">pneumonitis</D>. <T-test state="scheduled">Chest CT</T-test> <TIMEX3 type="DATE">next month</TIMEX3>.
</article>
<article id="MR-102" title="Fibrosis clinic note" kind="medical record" group="case-10" metadata='{"source":"model-written","language":"en"}'>
A <TIMEX3 type="AGE">72-year-old</TIMEX3> woman, diagnosed with <D certainty="positive">idiopathic pulmonary fibrosis</D> <TIMEX3 type="DATE">3 years ago</TIMEX3>.
S) <D certainty="positive">Dyspnea</D> has <C>worsened</C> over <TIMEX3 type="DURATION">2 months</TIMEX3>. She <TIMEX3 type="SET">often</TIMEX3> has a <D certainty="positive">dry cough</D>. She denies <D certainty="negative">fever</D> and <D certainty="negative">hemoptysis</D>.
O) <D certainty="positive">Fine crackles</D> are heard at <A>both lung bases</A>. No <D certainty="negative">edema</D>. <T-test state="executed">Spirometry</T-test> was done: <T-key>FVC</T-key> <T-val>1.84 L</T-val>. <T-key>KL-6</T-key> has <C>increased</C> to <T-val>1,380 U/mL</T-val>. <T-key>SpO2</T-key> is <T-val>94%</T-val>, and <T-val>87%</T-val> on walking.
A) <D certainty="negative">Acute exacerbation</D> is unlikely. <D certainty="suspicious">Pulmonary hypertension</D> is suspected. <T-test state="negated">Lung biopsy</T-test> was not performed.
P) Continue <M-key state="executed">nintedanib</M-key> <M-val>200 mg/day</M-val>. I explained the risk of <D certainty="general">diarrhea</D>. <R state="other">Home oxygen therapy</R> is being considered. <CC state="scheduled">Admission</CC> is planned for <TIMEX3 type="DATE">next week</TIMEX3>.
</article>
<article id="RR-010" title="胸部CT 左下葉結節" kind="radiology report" group="case-12" metadata='{"source":"model-written","language":"ja"}'>
検査：胸部造影CT
【所見】
左肺下葉S8に長径26mmの辺縁不整な結節を認めます。スピキュラを伴い、前回より増大しています。内部に空洞や石灰化は認めません。
左肺門部に短径11mmのリンパ節腫大があり、リンパ節転移は否定できません。
両肺に軽度の気腫性変化がみられます。胸水はありません。肝、副腎に転移を疑う所見はありません。
【診断】
原発性肺癌を疑います。cT1cN1M0。気管支鏡検査をお願いします。
</article>
<article id="RR-011" title="胸部CT 区域切除後" kind="radiology report" group="case-02" metadata='{"source":"model-written","language":"ja"}'>
検査：胸部単純CT
【所見】
左肺癌術後。半年前のCTと比較しました。
切除断端に索状影があり、術後変化と考えます。局所再発は認めません。左胸腔の胸水は消失しました。
右肺中葉の5mmのGGNは著変なし。右肺下葉に淡いすりガラス影が出現しており、炎症性変化を疑います。
縦隔に有意なリンパ節腫大はありません。
【診断】
明らかな再発は指摘できません。3か月後の経過観察をお勧めします。
</article>
<article id="RR-012" title="HRCT 線維化に合併した腫瘤" kind="radiology report" group="case-13" metadata='{"source":"model-written","language":"ja"}'>
検査：胸部HRCT
【所見】
両肺下葉の胸膜直下に網状影と蜂巣肺を認め、1年前よりやや拡大しています。牽引性気管支拡張を伴います。両肺上葉には高度の肺気腫があります。
右肺下葉S9に32mm大の分葉状の腫瘤が新たに出現しています。胸膜浸潤の可能性があります。
気管分岐下にリンパ節腫大を認めます。気胸や胸水は認めません。
【診断】
CPFEに合併した肺癌と考えます。cT2aN2M0。
</article>
<article id="RR-013" title="胸腹部CT 治療中の評価" kind="radiology report" group="case-08" metadata='{"source":"model-written","language":"ja"}'>
検査：胸腹部造影CT
【所見】
肺腺癌で治療中。3か月前のCTと比較しました。
右肺上葉の腫瘤は径19mmで著変なし。両肺に2〜4mmの小結節が多発しており、肺内転移を疑います。
右胸腔の胸水は増加しています。小葉間隔壁肥厚もみられ、癌性リンパ管症は否定できません。
第3腰椎の骨転移は変化なし。肝転移、腹水は認めません。
【診断】
肺内転移の疑い。薬剤性肺炎を疑う所見はありません。
</article>
<article id="MR-007" title="呼吸器内科 検査入院" kind="medical record" group="case-12" metadata='{"source":"model-written","language":"ja"}'>
64歳、女性。左肺結節の精査のため9月8日に入院した。
S) 1か月前から咳嗽がある。血痰、胸痛はない。
喫煙：10本/日×25年間、50歳で禁煙。
O) 体温 36.4℃、血圧 122/70mmHg、SpO2 98%。CEA 7.9ng/mL。本日、気管支鏡検査を施行した。検査後の胸部X線で気胸は認めない。
A) 肺腺癌の疑い。糖尿病に対しメトホルミン500mg/日を内服していたが、一昨日から休薬している。
P) 明日退院予定。来週PET-CT。肺炎に注意。左下葉切除術を検討する。
</article>
<article id="MR-008" title="呼吸器内科 抗線維化薬の副作用" kind="medical record" group="case-04" metadata='{"source":"model-written","language":"ja"}'>
76歳、男性。特発性肺線維症で通院している。
S) 2週間前から下痢が1日3回ある。食欲不振あり。腹痛はない。労作時呼吸困難は変化なし。
O) 体重 56kgと減少。SpO2 94%。AST 68U/L、ALT 74U/L、KL-6 1180U/mL。両側下肺野で捻髪音を聴取する。
A) 薬剤性肝障害を疑う。ニンテダニブ300mg/日を内服していたが、本日から休薬とした。急性増悪は否定的。
P) ロペラミド1mgを開始予定。脱水に注意。1週間後に再診、血液検査。
</article>
<article id="MR-009" title="呼吸器内科 退院前" kind="medical record" group="case-05" metadata='{"source":"model-written","language":"ja"}'>
70歳、女性。特発性肺線維症の急性増悪で入院中。
S) 息切れは入院時より改善した。夜間に不眠がある。発熱はない。
O) SpO2 93%、CRP 0.4mg/dLと低下。血糖 186mg/dL。胸部X線で両肺のすりガラス影は軽減している。
A) プレドニゾロン30mg/日を内服中。セフトリアキソンは昨日で終了した。ステロイド糖尿病の可能性がある。
P) 呼吸リハビリテーションを継続。在宅酸素療法を導入予定。感染や骨粗鬆症について説明した。来週転院予定。
</article>
<article id="MR-010" title="呼吸器内科 治療方針の説明" kind="medical record" group="case-06" metadata='{"source":"model-written","language":"ja"}'>
81歳、男性。扁平上皮癌（cT2bN2M0）。10年前に胃癌術後。
S) ときどき血痰がある。右背部に軽い疼痛がある。頭痛、悪心はない。
O) PS2。呼吸機能検査ではFEV1 1.12L。SCC 5.8ng/mL、Cr 1.4mg/dL。頭部MRIで脳転移は認めない。
A) 高度の肺気腫があり、手術は行わない方針。シスプラチンも使用しない。
P) 11月4日から放射線治療を6週間行う予定。放射線肺炎のリスクを説明した。アセトアミノフェン1200mg/日を継続。
</article>
<article id="RR-104" title="Chest CT, left hilar mass" kind="radiology report" group="case-14" metadata='{"source":"model-written","language":"en"}'>
Examination: Contrast-enhanced chest CT
Findings:
There is a 52 mm lobulated mass in the left hilum, with atelectasis of the left upper lobe. Mediastinal invasion cannot be ruled out.
Lymphadenopathy is seen in the mediastinum and has increased since last month. A small pleural effusion is present.
There is mild emphysema in both upper lobes. No metastasis is seen in the liver or the adrenal glands.
Impression:
Primary lung cancer is suspected, cT3N2M0. Bronchoscopy is recommended.
</article>
<article id="MR-103" title="Thoracic surgery note" kind="medical record" group="case-11" metadata='{"source":"model-written","language":"en"}'>
A 61-year-old woman. Left upper lobectomy was performed on July 3 for lung adenocarcinoma, pT1aN0M0.
S) Wound pain has improved since yesterday. She has a mild cough in the morning. No fever or dyspnea.
O) Temperature 36.9 °C, SpO2 97%, CRP 2.1 mg/dL. Chest X-ray showed a small pleural effusion. No pneumothorax is seen.
A) Cefazolin 2 g/day was given for 2 days and then stopped. Chemotherapy is not needed.
P) Continue acetaminophen 1,500 mg/day. Watch for pneumonia. Discharge is planned for tomorrow.
</article>
</articles>
</root>
