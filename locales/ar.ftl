### Arabic. Model-translated: no native speaker has checked it, and corrections are welcome.
###
### Tic-tac-toe: إكس أو
### Classic: عادي، النمط العادي
### Vanish: اختفاء، نمط الاختفاء
### Ultimate: سوبر، نمط السوبر
### Small board, open, closed: لوحة صغيرة، مفتوحة، مغلقة
### Chance, estimate, proved: فرصة، تقدير، مؤكد
### Move: حركة
### Turn: دور
### Round: جولة
### Match: مباراة
### Tournament: بطولة
### Game (one round of a tournament): مواجهة
### Organiser: الإدارة، إدارة البطولة (which does not give the person a gender)
### Claim the win: المطالبة بالفوز
### Take-back, undo: تراجع
### Slip: هفوة
### Draw: تعادل
### Stalemate: طريق مسدود
### Fork: تهديد مزدوج
### Block: صد
### Room, seat: غرفة، مقعد
### Lobby: الصفحة الرئيسية
### Review: مراجعة
### Puzzle: لغز
### Board, square, line: لوحة، مربع، خط
### Centre, corner, edge: المركز، زاوية، مربع جانبي
### Mark, piece, ring: علامة، قطعة، حلقة
### Piece (the animal or shape that a player picks): قطعة
### Helper: المساعد
### Badge: وسام، أوسمة
### Opponent: منافس
### Computer: الحاسوب
### Easy, Medium, Tough, Hard: سهل، متوسط، صعب، خبير
### Cookies: الكوكيز
###
### To keep gender out, there are no imperatives, no second-person verbs and no verbs that agree with a name.
### The board is not mirrored, so left and right are physical.


## The language picker

language-name = العربية
language-label = اللغة
language-note = هذه الترجمة من إعداد نموذج ذكاء اصطناعي، ونرحب بأي تصحيح.


## Shared words

site-name = إكس أو
page-title = { $title } · { site-name }
site-preview = بالنمط العادي أو نمط الاختفاء أو نمط السوبر، على هاتف واحد أو هاتفين أو ضد الحاسوب. بلا حسابات ولا إعلانات ولا مؤقت.
app-description = اللعب على هاتف واحد أو هاتفين أو ضد الحاسوب.
guides = أدلة اللعب
rules = القواعد
strategy = خطط الفوز
play = لنلعب
start-new-game = بدء لعبة جديدة
back-to-room = العودة للغرفة

unnamed-player = اللاعب { $number }
namesake = ({ $number })
computer = الحاسوب
player = { $name }
versus = { $first } ضد { $second }

variant = { $variant ->
   *[classic] عادي
    [vanish] اختفاء
    [ultimate] سوبر
}
# Helper: the variant inside a sentence.
variant-in-sentence = { $variant ->
   *[classic] النمط العادي
    [vanish] نمط الاختفاء
    [ultimate] نمط السوبر
}
# Helper: a number of moves, after a preposition.
moves-genitive = { $count ->
    [zero] { $count } حركة
    [one] حركة واحدة
    [two] حركتين
    [few] { $count } حركات
    [many] { $count } حركة
   *[other] { $count } حركة
}

square = { $square ->
    [top-left] أعلى اليسار
    [top-middle] أعلى الوسط
    [top-right] أعلى اليمين
    [middle-left] وسط اليسار
   *[centre] المركز
    [middle-right] وسط اليمين
    [bottom-left] أسفل اليسار
    [bottom-middle] أسفل الوسط
    [bottom-right] أسفل اليمين
}

line = { $line ->
   *[top-row] الصف العلوي
    [middle-row] الصف الأوسط
    [bottom-row] الصف السفلي
    [left-column] العمود الأيسر
    [middle-column] العمود الأوسط
    [right-column] العمود الأيمن
    [falling-diagonal] القطر النازل من أعلى اليسار
    [rising-diagonal] القطر النازل من أعلى اليمين
}


## The board, as heard

board = اللوحة
diagram = اللوحة.
diagram-empty = فارغة.
full-stop = .
square-empty = { square }، فارغ
square-marked = { square-empty }، عليه إشارة
square-taken = { square }، { $mark }
square-doomed = { square-taken }، تختفي في الحركة التالية
square-ageing = { $count ->
    [zero] { square-taken }، انتهت أدوارها
    [one] { square-taken }، الأقدم
    [two] { square-taken }، باقية لدورين
    [few] { square-taken }، باقية { $count } أدوار
    [many] { square-taken }، باقية { $count } دورًا
   *[other] { square-taken }، باقية { $count } دور
}
square-winning = { square-taken }، ضمن خط الفوز
worth-win = <spoken>{ $caption }: </spoken><b>فوز</b> في { $count } <small>لـ { $mark }</small>
worth-draw = <spoken>{ $caption }: </spoken><b>تعادل</b> <small>لـ { $mark }</small>
worth-loss = <spoken>{ $caption }: </spoken><b>خسارة</b> في { $count } <small>لـ { $mark }</small>


## The rules page

explore = استكشاف<spoken> هذا الوضع: { $caption }</spoken>
learn-to-win = لنتعلم الفوز
rules-preview = قواعد لعبة إكس أو: النمط العادي ونمط الاختفاء ونمط السوبر
rules-heading = كيف نلعب
rules-lead = نتناوب على وضع العلامات في المربعات. ثلاث من علاماتك على خط واحد تعني الفوز بالجولة.
rules-classic-heading = النمط العادي
rules-classic = علامة X لمن يبدأ، وعلامة O للطرف الآخر. لا يمكن اللعب في مربع مشغول. إذا امتلأت المربعات التسعة دون خط، انتهت الجولة بالتعادل. والخط الذي تكمله العلامة التاسعة فوز أيضًا.
rules-classic-win = فوز X: ثلاث علامات على خط واحد.
rules-classic-draw = تعادل: امتلأت اللوحة دون خط.
rules-lines-heading = الخطوط الثمانية
rules-lines = ثلاثة صفوف وثلاثة أعمدة وقطران.
rules-not-lines-heading = ما لا يُحسب خطًا
rules-not-lines = الخط مستقيم ويعبر اللوحة كلها. لا ينعطف عند زاوية، ولا ينحني، ولا يخرج من جهة ليعود من الأخرى.
rules-vanish-heading = نمط الاختفاء
rules-vanish = في النمط العادي ينتهي اللعب الجيد بالتعادل دائمًا. أما في نمط الاختفاء فلك ثلاث قطع فقط: عند وضع الرابعة تختفي أقدم قطعك من اللوحة. تصغر القطع مع كل دور، والنقاط الصغيرة تحت كل قطعة تبين عدد أدوارها الباقية. والقطعة التي توشك أن تختفي تحيط بها حلقة متقطعة.
rules-vanish-order = تظل هذه القطعة في مربعها أثناء اختيار حركتك، فلا يمكن اللعب فيه. ثم تختفي، وتنزل قطعتك الجديدة، وعندها فقط تُحسب الخطوط.
rules-miscount-heading = الخط الذي يخدع الجميع
rules-miscount-before = دور X. يبدو العمود الأيسر فوزًا، لكن الحلقة تحيط بقطعة X في أعلى اليسار.
rules-miscount-after = تنزل قطعة X في وسط اليسار، وتختفي التي في أعلى اليسار. فعلى الخط قطعتان، لا ثلاث، وبإمكان O الآن الفوز في المربع المشار إليه.
rules-stalemate = لا تمتلئ اللوحة أبدًا، فبعد 60 حركة دون خط تصل الجولة إلى طريق مسدود، وتُحسب تعادلًا. والخط الذي تكمله الحركة 60 فوز.
rules-matches-heading = المباريات ومن يبدأ
rules-matches = المباراة لمن يسبق إلى نقطة أو نقطتين أو 3 نقاط. الفوز بالجولة يعطي نقطة، والتعادل لا يعطي شيئًا. وبعد التعادل في النمط العادي تكفي ضغطة واحدة لبدء الجولة التالية بنمط الاختفاء، مع بقاء النتيجة.
rules-openers = بداية الجولة الأولى للاعب 1، ثم تكون البداية بالتناوب. ويمكن اختيار «لمن خسر» في الصفحة الرئيسية: فمن يخسر جولة يبدأ التالية، وبعد التعادل تنتقل البداية إلى الطرف الآخر، ومن يخسر المباراة يبدأ مباراة الإعادة. أما ضد الحاسوب فالبداية بالتناوب دائمًا. ومع التناوب، تكون بداية مباريات الإعادة بالتناوب أيضًا.
rules-colours = علامة X دائمًا لمن يبدأ، لذلك تتغير علامتك من جولة إلى أخرى. أما لونك فلا يتغير.
rules-child-heading = اللعب مع طفل
rules-piece = <b>اختيار قطعة.</b> يكفي لمس بطاقتك فوق اللوحة، ثم اختيار حيوان أو شكل. وتبقى القطعة لك في كل الجولات، أيًّا كان من يبدأ. ويحفظها الجهاز مع اسمك.
rules-helper = <b>المساعد</b> موجود في البطاقة نفسها، عند اللعب على شاشة واحدة أو ضد الحاسوب. وفي دور مَن فُعِّل له، يشير إلى مربع يحقق الفوز أو يجب الصد فيه.
rules-takebacks-heading = التراجع
rules-takebacks-people = <b>في اللعب بين اثنين</b>، لديك 2.5 ثانية للتراجع عن لمسة خاطئة، حتى لو أنهت المباراة. يُرجى استئذان منافسك أولًا. وتنتهي الفرصة مع الحركة التالية. وإن كانت هذه المهلة قصيرة، ففي الصفحة الرئيسية خيار التراجع «بلا مؤقت»، ويبقى متاحًا حتى الحركة التالية.
rules-takebacks-computer = <b>ضد الحاسوب</b>، زر «تراجع» متاح دائمًا. كل ضغطة تلغي حركتك ورد الحاسوب عليها. ويظهر عدد مرات التراجع في بطاقة النتيجة.
rules-slips-heading = الهفوات
rules-slips = الهفوة هي تفويت فوز جاهز، أو السماح لمنافسك بالفوز في الحركة التالية مع أن منعه كان ممكنًا. يعرض الملخص عدد هفوات كل طرف، وتبين المراجعة المربع الصحيح. ولا تُحسب الحركة هفوة بعد التراجع عنها.
rules-computer-heading = الحاسوب
rules-easy-heading = سهل
rules-easy = كثيرًا ما يفوته الفوز والصد. <b>هذا مستوى التعلم</b>: باللعب دون هفوات تكون معظم الجولات لك.
rules-medium-heading = متوسط
rules-medium = لا يقع في هفوة أبدًا، لكنه لا يخطط. يمكن التغلب عليه <a>بتهديد مزدوج</a>.
rules-tough-heading = صعب
rules-tough = يحسب أربع حركات قادمة من حركات الطرفين معًا. يرى التهديد المزدوج قبل وقوعه، لكنه لا يرى الحركة التي تمهد له.
rules-hard-heading = خبير
rules-hard = يلعب بلا أي خطأ، ولا يمكن هزيمته في النمط العادي. أما في نمط الاختفاء فبإمكان من يبدأ ضمان الفوز، لذلك يفوز الخبير بكل جولة يبدؤها، ويخسر أمام من يبدأ ولا يخطئ.
rules-ways-heading = طرق اللعب
rules-paper-heading = على الورق
rules-paper = نرسم خطين بالطول وخطين بالعرض. ولنمط الاختفاء نعطي كل طرف ثلاث عملات معدنية، وينقل كل طرف دائمًا أقدم عملاته على اللوحة إلى مربع فارغ.
rules-one-phone-heading = على هاتف واحد
rules-one-phone = نختار «لاعبان» ونتناوب على الهاتف.
rules-two-devices-heading = على جهازين
rules-two-devices = نختار «صديق»، ثم نرسل الرابط أو نعرض رمز QR. ويمكن تحويل مباراة الهاتف الواحد في أي لحظة باختيار «اللعب على جهازين» من قائمتها.
rules-keyboard-heading = بلوحة المفاتيح
rules-keyboard = نصل إلى لوحة اللعب بمفتاح Tab. ثم نضغط رقمًا من 1 إلى 9، والعد من اليسار إلى اليمين، بدءًا من أعلى اليسار، أو نتحرك بالأسهم ونلعب بمفتاح Enter. وللتراجع مفتاح U.
rules-questions-heading = أسئلة
rules-first-player-question = هل بإمكان من يبدأ أن يفوز دائمًا؟
rules-first-player-answer = ليس في النمط العادي، فاللعب بلا أخطاء ينتهي فيه بالتعادل. أما في نمط الاختفاء فنعم، لكن ذلك يحتاج إلى 13 حركة، وقليل من يكتشفها.
rules-time-question = هل للعب وقت محدد؟
rules-time-answer = ليس في المباراة: لا أحد يخسر فيها بسبب الانتظار أو انقطاع الاتصال. أما في البطولة فبإمكان منافسك المطالبة بالفوز إذا مرت دقيقة دون حركة منك (دقيقتان في نمط السوبر).
rules-closed-question = أغلقت الصفحة، فهل ضاعت مباراتي؟
rules-closed-answer = لا. يكفي فتح الرابط من جديد في المتصفح نفسه، أو لمس «{ own-games }» في الصفحة الرئيسية.
rules-watching-question = لماذا أشاهد ولا أستطيع اللعب؟
rules-watching-answer = كل مقعد مرتبط بمتصفح واحد، والمتصفح داخل تطبيق المحادثة يُعد متصفحًا آخر. يمكن اختيار «الانتقال إلى جهاز آخر» في المتصفح الأول، أو طلب إعادة فتح المقعد الثاني ممن أنشأ الغرفة.
rules-offline-question = هل تعمل اللعبة دون اتصال؟
rules-offline-yes = نعم. اللعبة محفوظة الآن في هذا المتصفح، فيمكن اللعب على هاتف واحد أو ضد الحاسوب دون اتصال. ويمكن إضافتها إلى شاشة جهازك الرئيسية لتبقى في متناولك. ولا حاجة إلى الخادم إلا في البطولات والمباريات على جهازين.
rules-offline-iphone = على iPhone أو iPad، تحفظ اللعبة المضافة إلى شاشة جهازك الرئيسية مبارياتها منفصلة عن مباريات Safari. يُرجى فتحها مرة واحدة أثناء الاتصال بالإنترنت، لتعمل دون اتصال أيضًا.
rules-offline-no = ليس في هذا المتصفح على هذا العنوان. اللعب دون اتصال يحتاج إلى عنوان آمن (https)، وإلى JavaScript، وإلى متصفح يسمح للعبة بحفظ ملفاتها.
rules-kept-heading = ما الذي يُحفظ
rules-kept-on-device = <b>على جهازك</b>، ملفا كوكيز: رقم عشوائي يرمز إلى متصفحك، وآخر اختياراتك والأسماء والقطع. ويحفظ المتصفح أيضًا اختيارك لكتم الصوت، وعند اختيار لغة تُحفظ في ملف كوكيز خاص بها.
rules-kept-progress = <b>عند محاولة حل الألغاز أو اللعب ضد الحاسوب</b>، تُحفظ نتائجك في ملف كوكيز آخر. وفي <a>صفحة الألغاز</a> شرح لما فيه وزر لمسحه.
rules-kept-offline = <b>للعب دون اتصال</b>، يحفظ المتصفح اللعبة نفسها، وآخر اختياراتك، ونسخة يأخذها من الخادم لمبارياتك الأخيرة على هاتف واحد وضد الحاسوب، وما يصل إلى 50 مباراة بدأت على الجهاز. وبعد الخمسين تُحذف أقدم مباراة منتهية أولًا. المباريات التي تبدأ على الجهاز لا تُحفظ على الخادم أبدًا. مسح بيانات هذا الموقع يحذفها، وقد يحذفها Safari أيضًا بعد أسبوع بلا زيارة، إلا إذا كانت اللعبة على شاشة جهازك الرئيسية. إذا انقطع الاتصال أثناء مباراة على الخادم، يُرسَل إليه لاحقًا ما لُعب دون اتصال.
rules-kept-tournament = <b>في البطولات</b>، يحفظ الخادم أيضًا أسماء اللاعبين، والأرقام العشوائية لمتصفحاتهم، ومواجهاتهم، للمدة نفسها التي يحفظ فيها الغرفة.
rules-kept-on-server = <b>على الخادم</b>، إعدادات كل غرفة وما فيها من أسماء وحركات ونتائج، مع الأرقام العشوائية للمتصفحات التي شغلت مقاعدها، وروابطها الخاصة. تبين صفحة الغرفة مدة حفظها، وبعدها تُحذف. لا حسابات ولا أدوات تتبع، ولا يُرسل شيء إلى أي موقع آخر.


## The strategy page

explore-any = استكشاف أي وضع
strategy-preview = كيف نفوز في لعبة إكس أو
strategy-heading = كيف نفوز
strategy-title = { strategy }: { variant-summary }
strategy-lead = نفوز إن أمكن، ونصد إن لزم، وإلا نحاول صنع تهديدين معًا.
strategy-squares-heading = أفضل المربعات
strategy-squares = يمر بالمركز أربعة خطوط، وبالزاوية ثلاثة، وبالمربع الجانبي خطان فقط. لذلك نبدأ في النمط العادي بالمركز، ثم نأخذ زاوية. والمربع الجانبي آخر الحلول. وإن لم يخطئ أحد، انتهت الجولة بالتعادل.
strategy-blocking-heading = الصد
strategy-blocking = قبل كل حركة نبحث عن خط فيه علامتان للمنافس ومربعه الثالث فارغ.
strategy-block = دور O. على أحد القطرين علامتا X، فلا بد من وضع O في أسفل اليسار. أي حركة أخرى تخسر.
strategy-forks-heading = صنع تهديد مزدوج
strategy-forks = التهديد المزدوج تهديدان في وقت واحد. ليس بإمكان المنافس إلا صد أحدهما، لذلك يحسم التهديد المزدوج معظم الجولات.
strategy-fork-start = أخذ X المركز، واكتفى O بمربع جانبي. يأخذ X زاوية، فيضطر O إلى الصد.
strategy-fork-join = صد O التهديد. والآن يريد X مربعًا يلتقي فيه خطان. يصلح أي من المربعين المشار إليهما.
strategy-fork-made = تهديد مزدوج. يهدد X بالفوز في المربعين المشار إليهما، ولا يستطيع O إلا صد أحدهما.
strategy-second-heading = حين تكون البداية للمنافس
strategy-second = في النمط العادي يمكن دائمًا ضمان التعادل. نأخذ المركز إن كان فارغًا، وإلا نأخذ زاوية. وبعدها ننفذ أول خطوة ممكنة من هذه الخطوات.
strategy-step-win = نكمل خطًا.
strategy-step-block = نصد خطًا فيه علامتان للمنافس.
strategy-step-force = نضيف علامة ثانية إلى خط لنا فنجبر المنافس على الصد، بشرط ألا يعطيه مربع الصد تهديدًا مزدوجًا.
strategy-step-fork = نسبق المنافس إلى مربع يمكنه أن يصنع فيه تهديدًا مزدوجًا. وإن لم يوجد، فأي مربع يصلح.
strategy-answer-centre = نرد على المركز بزاوية. المربع الجانبي يخسر.
strategy-answer-corner = نرد على الزاوية بالمركز. كل ما عداه يخسر.
strategy-answer-edge = نرد على المربع الجانبي بالمركز أيضًا.
strategy-corner-and-edge = بإمكان X صنع تهديد مزدوج في أعلى اليمين. كل مربع مشار إليه يجبر X على الصد في مكان لا يضر. أما أسفل اليسار فيجبره على الصد في أعلى اليمين، وهناك التهديد المزدوج.
strategy-opposite-corners = أمام زاويتين متقابلتين نأخذ مربعًا جانبيًا. فالزاوية تجبر X على صد يعطيه تهديدًا مزدوجًا.
strategy-vanish = القطع ذات النقطة الواحدة توشك أن تختفي، فلنتخيل اللوحة دونها. ولكل فكرة مما يلي لغز.
strategy-decoy-heading = لا تُحسب إلا أحدث قطعتين لك
strategy-decoy = قطعتك ذات الحلقة تختفي قبل نزول الجديدة، فلا يمكن أن تكون جزءًا من خطك.
strategy-decoy-puzzle = دور X. يبدو المربع المشار إليه فوزًا، لكن ذلك الخط يحتاج إلى قطعة X ذات الحلقة. فأين الفوز الحقيقي؟
strategy-false-threat-heading = بعض التهديدات وهمي
strategy-false-threat = الأمر نفسه ينطبق على المنافس حين تصبح له ثلاث قطع على اللوحة. عندها لا تشكل قطعتان على خط واحد تهديدًا إن كانت إحداهما أقدم قطعه، فلا داعي لإضاعة حركة عليهما. أما ما دامت له قطعتان فقط، فلن تختفي أي منهما، ولا بد من الصد.
strategy-false-threat-puzzle = دور X. يبدو أن O يهدد بالفوز في المربع المشار إليه، لكن قطعته في أعلى اليمين تختفي أولًا. فلنستغل هذه الفرصة لنفوز.
strategy-opening-heading = البداية من مربع جانبي
strategy-opening = في نمط الاختفاء نبدأ بمربع جانبي، لا بالمركز. وبعدها نراجع الأفكار الثلاث السابقة في كل حركة، أيًا كانت علامتنا.
solve-it = حل اللغز<spoken>: { $caption }</spoken>
strategy-vanish-opening = المربع الجانبي وحده يضمن الفوز، في 13 حركة. أما المركز والزوايا فنتيجتها التعادل.
strategy-trap-heading = فخ الاختفاء
strategy-trap = قبل كل حركة نسأل: أي قطعة توشك أن تختفي؟ وهل تسد خطًا؟
strategy-trap-seen = دور O. قطعة X في المركز هي الأقدم، فلا خطر من العمود الأوسط. يلعب O في أسفل اليمين.
strategy-trap-set = لا يسد القطر إلا قطعة X ذات الحلقة، وستختفي مهما لعب X.
strategy-trap-sprung = جرب X العمود، ففرغ المركز، وفاز O فيه.


## The lobby

lobby-prompt = للبدء يكفي لمس مربع
starting = نبدأ الآن…
still-starting = الغرفة قيد التجهيز.
starting-slowly = لا رد حتى الآن…
opponent-label = من سيلعب
opponent-friend = لاعبان <small>على شاشة واحدة</small>
opponent-link = صديق <small>على جهاز آخر</small>
opponent-computer = الحاسوب <small>من سهل إلى خبير</small>
variant-label = النمط
variant-choice = { $variant ->
   *[classic] عادي <small>3 في خط واحد</small>
    [vanish] اختفاء <small>3 قطع لكل طرف</small>
    [ultimate] سوبر <small>9 لوحات</small>
}
target-label = نقاط الفوز
target-choice = { $target }
level-label = مستوى الحاسوب
level-choice = { $level ->
    [easy] سهل
   *[medium] متوسط
    [tough] صعب
    [hard] خبير
}
step-choice = المستوى { $number }
step-beaten = { step-choice }، تم اجتيازه
step-suggested = التحدي التالي: المستوى { $number } من 10
name-label = اسم اللاعب { $number }
name-prompt = الاسم
settings-label = خيارات أخرى
variant-summary = { $variant ->
   *[classic] عادي
    [vanish] اختفاء
    [ultimate] سوبر
}
target-summary = { $target ->
    [zero] الفوز بلا نقاط
    [one] الفوز بنقطة
    [two] الفوز بنقطتين
    [few] الفوز بـ { $target } نقاط
    [many] الفوز بـ { $target } نقطة
   *[other] الفوز بـ { $target } نقطة
}
opener-summary = البداية لمن خسر
first-summary = البداية للحاسوب
takeback-summary = تراجع بلا مؤقت
opener-label = البداية
first-you = أنت
opener-alternate = بالتناوب
opener-loser = لمن خسر
takeback-label = التراجع
takeback-timed = بمؤقت <small>2.5 ثانية</small>
takeback-untimed = بلا مؤقت <small>حتى الحركة التالية</small>
badges-heading = أوسمتك
beaten-in = انتصاراتك في { variant-in-sentence }:
held-hard = ثلاثة تعادلات مع الخبير
own-games = مبارياتك
games-due = مبارياتك. بانتظار حركتك: { $count }
games-waiting = قيد الانتظار
games-finished = المنتهية
games-none = لا توجد مباريات في هذا المتصفح بعد.
just-now = الآن
minutes-ago = { $count ->
    [zero] قبل { $count } دقيقة
    [one] قبل دقيقة
    [two] قبل دقيقتين
    [few] قبل { $count } دقائق
    [many] قبل { $count } دقيقة
   *[other] قبل { $count } دقيقة
}
hours-ago = { $count ->
    [zero] قبل { $count } ساعة
    [one] قبل ساعة
    [two] قبل ساعتين
    [few] قبل { $count } ساعات
    [many] قبل { $count } ساعة
   *[other] قبل { $count } ساعة
}
days-ago = { $count ->
    [zero] قبل { $count } يوم
    [one] قبل يوم
    [two] قبل يومين
    [few] قبل { $count } أيام
    [many] قبل { $count } يومًا
   *[other] قبل { $count } يوم
}
record-heading = الجولات ضد الحاسوب
record-won = الفوز
record-lost = الخسارة
listed-your-move = دورك
listed-waiting = بانتظار صديق
forget-label = إزالة مباراة { versus } من هذه القائمة
forget-effect = تبقى المباراة على رابطها، لكنها تخرج من هذه القائمة.
forget-confirm = إزالة
lobby-promise = بلا حسابات ولا إعلانات ولا مؤقت.

code-label = الانضمام برمز أو رابط
code-example = K7MQ-4XWD-2HNP
code-submit = انتقال
find-heading = الانضمام إلى لعبة
find-help = يتكون رمز البطولة من 6 أحرف وأرقام، ورمز الغرفة من 12. ويمكن أيضًا لصق الرابط كاملًا.


## A private link

resume-title = المتابعة هنا
resume-preview-title = رابط خاص للعبة إكس أو
resume-preview = يُرجى فتحه على الجهاز المراد اللعب عليه.
resume-heading = هل نتابع على هذا الجهاز؟
resume-one-seat = سينتقل إلى هذا الجهاز مقعد { $name } في مباراة { versus }.
resume-both-seats = سينتقل إلى هذا الجهاز المقعدان معًا في مباراة { versus }.
resume-effect = بعدها يصبح الجهاز القديم للمشاهدة فقط، ويتوقف هذا الرابط عن العمل.
resume-own = هذا المقعد على هذا الجهاز بالفعل. يُرجى فتح الرابط على الجهاز الآخر.
resume-opponents = هذا رابط { $name } الخاص، والمقعد الآخر لك. سيصبح المقعدان لك، ولن يكون بإمكان { $name } إلا المشاهدة.
resume-confirm = المتابعة هنا
resume-decline = المشاهدة فقط
resume-cancel = ترك كل شيء كما هو


## A room: title and preview

title-invited = لديك دعوة
title-your-turn = دورك
title-turn-of = دور { $name }
title-round-over = انتهت الجولة
title-match-over = انتهت المباراة
invitation-preview-title = دعوة من { $name } إلى لعبة إكس أو
invitation-preview-unnamed = لديك دعوة إلى لعبة إكس أو
invitation-preview = { settings }. يكفي فتح الرابط والضغط على «انضمام». لا حاجة إلى حساب.
turn-preview-title = حان دور { $name }
turn-preview = لعبة إكس أو: { versus }. للمتابعة يكفي فتح الرابط.
match-preview-title = لعبة إكس أو: { versus }
match-preview = { settings }. للمشاهدة يكفي فتح الرابط. لا حاجة إلى حساب.


## A room: above the board

score-label = ، { $mark }، النقاط
tag-you = أنت
tag-away = انقطاع
tag-open = شاغر
level-tag = { $level ->
    [easy] سهل
   *[medium] متوسط
    [tough] صعب
    [hard] خبير
}
step-tag = مستوى { $number }
round-number = الجولة { $number }
draw-count = تعادل: { $count }

your-turn = دورك<spoken>، بعلامة { $mark }</spoken>
turn-of = دور { $name }<spoken>، بعلامة { $mark }</spoken>
you-win = الفوز لك!
wins = الفوز من نصيب { $name }!
you-win-match = الفوز بالمباراة لك!
wins-match = فوز { $name } بالمباراة!
a-draw = تعادل
stalemate = طريق مسدود

you-miscounted = خطك تنقصه القطعة التي اختفت.
miscounted = خط { $name } تنقصه القطعة التي اختفت.
hint-unseated = لم يعد لك مقعد هنا.
hint-invited = لديك دعوة. يمكن الانضمام أدناه.
hint-tap-to-join = يكفي لمس مربع للانضمام واللعب فيه.
hint-freed = كان هذا مقعد { $name }. الانضمام أدناه.
hint-predecessor = انتقل إليك مقعد { $name } بنقاطه.
hint-watching = أنت في وضع المشاهدة.
hint-waiting = بانتظار صديق. يمكن إرسال دعوة أدناه.
hint-guest-gone = { $name } خارج المباراة. الدعوة أدناه.
hint-ring = القطعة ذات الحلقة تختفي في هذه الحركة.
hint-helper-win = وجد المساعد مربعًا يحقق الفوز.
hint-helper-block = يقول المساعد: يجب الصد في ذلك المربع.
hint-helper-board = يقول المساعد: هذا يكسب لوحة صغيرة.
hint-helper-danger = انتباه: المربع المُعلَّم يعني خسارة الجولة.
hint-away = جهاز منافسك غير متصل.
resigned = انتهت الجولة باستسلام { $name }.
settings = { target-summary }، { variant-in-sentence }

tap-occupied = يُرجى اختيار مربع فارغ.
tap-round-over = انتهت الجولة.
tap-astray = حدث شيء آخر قبل لمستك.
wait-for-turn = يُرجى انتظار دورك.
ringed = ما زال مشغولًا: تختفي قطعته بعد حركتك.
wait-for-computer = يُرجى انتظار حركة الحاسوب.

mute = كتم الصوت
undo = تراجع
resign = الاستسلام
resign-effect = تُحسب هذه الجولة خسارة لك.
resign-effect-one-phone = تُحسب هذه الجولة خسارة لمن عليه الدور.
resign-confirm = نعم، سأستسلم
take-back = تراجع <small>بعد استئذان منافسك</small>


## A room: a player's own card

card-action = . اختيار قطعة أو تغيير الاسم
piece-heading = اختيار قطعة
piece = { $piece ->
   *[cat] قطة
    [dog] كلب
    [rabbit] أرنب
    [fox] ثعلب
    [owl] بومة
    [frog] ضفدع
    [otter] ثعلب الماء
    [fish] سمكة
    [star] نجمة
    [heart] قلب
    [moon] قمر
    [sun] شمس
}
piece-none = علامتا X وO
helper = المساعد
helper-help = يشير إلى مربع يحقق الفوز أو يجب الصد فيه. يراه الجميع، ولا يُمنح وسام عن مباراة استُخدم فيها.
helper-is-on = ، المساعد مفعّل
done = تم


## A room: announcements

say-round = الجولة { $number }، { variant-in-sentence }.
say-taken-back = أُلغيت الحركة.
say-played = حركة { $name }: { $mark } في { square }.
say-vanished = اختفت قطعة { $mark } من { square }.
say-your-turn = دورك، بعلامة { $mark }.
say-turn-of = دور { $name }، بعلامة { $mark }.
say-doomed = قطعة { $mark } في { square } تختفي في الحركة التالية.
say-round-won = الجولة من نصيب { $name }، بإكمال { line }.
say-match-won = المباراة من نصيب { $name }، بإكمال { line }.
say-draw = تعادل.
say-stalemate = طريق مسدود: 60 حركة دون خط.
say-score = { $first } { $first-score }، { $second } { $second-score }.
say-unseated = لم يعد لك مقعد.
say-seat-open = المقعد الثاني شاغر.
say-guest-gone = { $name } خارج المباراة الآن.
say-one-device = الطرفان على هذا الجهاز.
say-here = { $name } هنا.
say-away = جهاز { $name } غير متصل.


## A room: results

verdict-won = فوز { $name }
verdict-drawn = تعادل
verdict-stalemate = طريق مسدود
round-result = الجولة { $number }: { $verdict }
round-link = الجولة { $number }<spoken>: { $verdict }</spoken>
last-round = <small>الجولة السابقة:</small> { $verdict }
last-match = <small>المباراة السابقة:</small> { $verdict }
ended-in-line = اكتمل الخط في الحركة { $number }.
ended-full = امتلأت اللوحة دون خط.
ended-long = 60 حركة، فالنتيجة تعادل.
takebacks-used = مرات التراجع: { $count }.
review = مراجعة
next-round = الجولة التالية
next-round-in = { $variant ->
   *[classic] العودة للعادي
    [vanish] لنجرب الاختفاء
    [ultimate] لنجرب السوبر
}
rematch = مباراة الإعادة
next-level = لنجرب مستوى «{ level-choice }»
next-step = لنجرب المستوى { $number }
classic-mastered = ثلاثة تعادلات مع الخبير تمنحك وسامًا! فهذه أفضل نتيجة ممكنة في النمط العادي. أما في نمط الاختفاء فالفوز ممكن.
find-better-move = البحث عن حركة أفضل
find-the-finish = تجربة حركات الفوز الأخيرة
rematch-in = تبديل إلى { variant-in-sentence }
total-score = النقاط
total-slips = الهفوات
total-takebacks = مرات التراجع
total-draws = التعادلات
review-a-round = مراجعة جولة
matches-won = <small>مرات الفوز بالمباراة</small> { $first }: { $first-score }، { $second }: { $second-score }
result-shared = لعبة إكس أو: { $first }: { $first-score }، { $second }: { $second-score }. هكذا سارت الجولة:


## A room: seats and sharing

invites-you = دعوة للعب من { $name }
join-again = لم يعد لك مقعد. ما رأيك في الانضمام من جديد؟
your-name = اسمك
known-names = الأسماء الأخيرة
are-you = هل أنت { $name }؟
yes = نعم
name-if-not = إن لم يكن كذلك، فما اسمك؟
join = انضمام
unseated-heading = لم يعد لك مقعد
unseated-host = انتقل مقعدك إلى جهاز آخر. لاستعادته يكفي اختيار «{ private-heading }» هناك.
unseated-guest = أُخلي مقعدك، أو انتقل إلى جهاز آخر. ما زال بإمكانك المشاهدة.
watching-heading = أنت في وضع المشاهدة
are-you-host = هل أنت { $name }؟ يكفي فتح هذا الرابط في المتصفح الذي بدأ فيه اللعب.
are-you-player = هل أحد المقعدين لك؟ يكفي فتح هذا الرابط في المتصفح الذي بدأ فيه اللعب، أو فتح رابطك الخاص هنا.
watching-one-phone = هذه المباراة على هاتف واحد. للانضمام إليها يمكنك الطلب من { $name } اختيار «{ play-on-two }» من القائمة.
watching-full = المقعدان مشغولان: مقعد { $first } ومقعد { $second }.
watching-computer = { $name } في مباراة ضد الحاسوب.
start-own-game = بدء لعبة خاصة بك

ask-name = ممّن الدعوة؟ يُرجى كتابة اسمك.
skip = تخطي

invite-heading = دعوة صديق
share-heading = مشاركة هذه الغرفة
show-qr = رمز QR
qr-code = رمز QR لرابط الغرفة
share = مشاركة
copy = نسخ
copy-link = نسخ الرابط
copied = تم النسخ
room-code = رمز الغرفة
link-is-local = لا يعمل هذا الرابط إلا على هذا الحاسوب. لدعوة هاتف، يُرجى فتح اللعبة من عنوان هذا الحاسوب على الشبكة، مثل 192.168.1.7، بدلًا من localhost.
play-on-one = اللعب على هذا الجهاز وحده
is-it-still = هل ما زال المقعد الثاني لـ { $name }؟
someone-else = لا، شخص آخر
play-on-two = اللعب على جهازين
play-on-two-effect = يصبح مقعد { $name } شاغرًا، ويظهر لك رابط لإرساله. وتبقى النتيجة كما هي.
play-on-two-confirm = نعم، لنفتح المقعد
menu = القائمة
face-to-face = وجهًا لوجه
face-to-face-help = لجهاز موضوع بينكما على الطاولة. تُقلب الجهة البعيدة لتواجه المقعد الثاني.
rename = حفظ
nudge = تذكير { $name } بالدور
nudge-text = { $name }، حان دورك في لعبة إكس أو!
nudge-result = إبلاغ { $name } بالنتيجة
nudge-result-text = { $name }، انتهت جولتنا في لعبة إكس أو!
go-to-next-game = المباراة التالية
reopen-heading = إعادة فتح المقعد الثاني
reopen-effect = يُسحب المقعد من { $name }. وبعدها يمكن دعوة أي شخص، أو اللعب على هذا الجهاز وحده.
reopen-confirm = نعم، لنفتح المقعد
leave-heading = مغادرة هذه المباراة
leave-effect = تبقى النتيجة كما هي، وبإمكان كل من لديه الرابط أخذ مقعدك.
leave-confirm = نعم، سأغادر
private-heading = الانتقال إلى جهاز آخر
private-help = يكفي فتح هذا الرابط الخاص هناك، أو لصقه في الصفحة الرئيسية للتطبيق المثبت. بإمكان كل من لديه الرابط أخذ مقعدك.
private-is-local = على الجهاز الآخر، يُرجى وضع عنوان هذا الحاسوب على الشبكة مكان localhost.
copy-private-link = نسخ الرابط الخاص

cookies-notice = يبدو أن الكوكيز محظورة. الشرح أدناه.
cookies-heading = يبدو أن الكوكيز محظورة
cookies-help = تعرف اللعبة مقعدك من ملف كوكيز، وهذا المتصفح لم يرسله. يُرجى السماح بالكوكيز لهذا الموقع، أو استخدام متصفح آخر. وحتى ذلك الحين يمكنك المشاهدة فقط.
follow-again = العودة إلى متابعة اللعب
pause-updates = إيقاف التحديث التلقائي مؤقتًا

kept = تُحفظ هذه الغرفة لمدة { $time } بعد آخر تغيير فيها.
kept-in-memory = تُحفظ هذه الغرفة لمدة { $time } بعد آخر تغيير فيها، أو حتى إعادة تشغيل الخادم.
days = { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
hours = { $count ->
    [zero] { $count } ساعة
    [one] ساعة واحدة
    [two] ساعتين
    [few] { $count } ساعات
    [many] { $count } ساعة
   *[other] { $count } ساعة
}
minutes = { $count ->
    [zero] { $count } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $count } دقائق
    [many] { $count } دقيقة
   *[other] { $count } دقيقة
}
seconds = { $count ->
    [zero] { $count } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $count } ثوانٍ
    [many] { $count } ثانية
   *[other] { $count } ثانية
}


## A room: its script

reconnecting = نعيد الاتصال…
connected = تم الاتصال.
no-answer = لا رد حتى الآن. ما زلنا نحاول…
taps-wait = يُرجى الانتظار: لا رد على لمستك الأخيرة بعد.
not-delivered = تعذر الإرسال. يُرجى المحاولة من جديد.
taps-dropped = لم تُحسب اللمسات اللاحقة.
link-copied = تم نسخ الرابط.
signed-out = انتهت الجلسة؟ ضغطة هنا تعيد التحميل.


## With no connection

ready-offline = اللعبة جاهزة للعمل دون اتصال
lobby-offline = لا اتصال، لكن يمكن اللعب على هذا الجهاز.
lobby-online = عاد الاتصال.
opponent-link-offline = صديق <small>يلزم اتصال</small>
listed-on-device = { $caption } · على هذا الجهاز
forget-effect-on-device = المباراة على هذا الجهاز فقط، لذلك ستُحذف نهائيًا.
hint-on-device = على هذا الجهاز: { target-summary }، { variant }
kept-on-device = هذه المباراة محفوظة على هذا الجهاز فقط، فلا يمكن مشاركتها.
playing-offline = اللعب دون اتصال
kept-apart = تعذّر على الخادم استعادة المباراة، فصارت محفوظة على هذا الجهاز فقط.
unreachable-heading = لا يوجد اتصال
unreachable = خادم اللعبة لا يرد. ستتابع هذه الصفحة تلقائيًا حين يرد.
needs-connection = اللعب مع صديق على جهاز آخر يحتاج إلى اتصال.
not-on-device-heading = ليست على هذا الجهاز
not-on-device = المباريات دون اتصال تبقى على الجهاز الذي جرت عليه. إن كان هو هذا الجهاز فتكفي إعادة تحميل الصفحة، إلا إذا كانت المباراة قد حُذفت.
cannot-keep = لا يستطيع هذا الجهاز حفظ المباريات: مساحة التخزين ممتلئة أو معطلة أو تتعذر قراءتها.
crashed = حدث خلل في اللعبة نفسها، فلم يتغير شيء. يُرجى المحاولة من جديد.


## Puzzles

puzzles = الألغاز
puzzles-preview = ألغاز لعبة إكس أو: لغز كل يوم، وتدريب بلا حدود
daily-heading = لغز اليوم
daily-ultimate = { daily-heading }: { rules-ultimate-heading }
daily-solved = تم الحل. وغدًا لغز جديد.
daily-play = فتح لغز اليوم
daily-help = لغز الاثنين هو الأسهل، ولغز الأحد هو الأصعب.
weekday = { $weekday ->
   *[0] اثنين
    [1] ثلاثاء
    [2] أربعاء
    [3] خميس
    [4] جمعة
    [5] سبت
    [6] أحد
}
today = اليوم
calendar-date = { $day } { $month ->
   *[1] يناير
    [2] فبراير
    [3] مارس
    [4] أبريل
    [5] مايو
    [6] يونيو
    [7] يوليو
    [8] أغسطس
    [9] سبتمبر
    [10] أكتوبر
    [11] نوفمبر
    [12] ديسمبر
} { $year }
day-solved = { $caption }<spoken>، تم الحل</spoken>
day-helped = { $caption }<spoken>، تم الحل بمساعدة</spoken>
count-clean = <b>{ $count }</b> تم حلها دون مساعدة
count-helped = <b>{ $count }</b> تم حلها بمساعدة
practice-heading = التدريب
practice-help = الزر المميز هو مستواك. يرتفع عند حل لغز دون مساعدة، وينخفض عند الخطأ.
practice-variant = { variant-summary }: فوز في…
practice-length = <spoken>{ variant-summary }: فوز في </spoken>{ $count }
mistakes-heading = أخطاؤك
mistakes-help = بعد جولة انتهت بخسارتك أو ضاع منك الفوز فيها، يمكن الضغط على «{ find-better-move }». يحفظ هذا الجهاز آخر 20 خطأ إلى حين حلها. وفي مراجعة { rules-ultimate-heading } زر «{ try-again }»، ويُحفظ منها خمسة.
clear-mistakes = مسح هذه الأخطاء
clear-mistakes-effect = ستُحذف من هذه القائمة نهائيًا.
progress-heading = ما يتذكره هذا الجهاز
progress-kept = ملف كوكيز واحد يحفظ ألغازك المحلولة، ومستوياتك في التدريب، وأخطاءك غير المحلولة، وأوسمتك. ولا يحفظ الخادم شيئًا من ذلك. ويحفظ الملف نفسه عدد جولاتك ضد الحاسوب.
clear-confirm = مسح الكل

puzzle-heading = لغز <small>{ variant }</small>
puzzle-of-day = اللغز اليومي <small>{ $date }، { variant }</small>
puzzle-of-your-own = نقطة التحول <small>{ variant }</small>
all-puzzles = كل الألغاز
challenge-win = هل يمكنك الفوز في { moves-genitive } بعلامة { $mark }؟
challenge-draw = هل يمكنك ضمان التعادل بعلامة { $mark }؟
puzzle-preview = لغز من لعبة إكس أو، بقواعد { variant-in-sentence }. يكفي فتح الرابط ولمس مربع حركتك.
goal-win = { $count ->
    [zero] دور { $mark }: فوز في { $count } حركة
    [one] دور { $mark }: فوز بحركة واحدة
    [two] دور { $mark }: فوز في حركتين
    [few] دور { $mark }: فوز في { $count } حركات
    [many] دور { $mark }: فوز في { $count } حركة
   *[other] دور { $mark }: فوز في { $count } حركة
}
goal-draw = دور { $mark }: ضمان التعادل
goal-better = حركة جيدة لـ { $mark }
puzzle-solved = تم الحل!
puzzle-told = هذا هو الحل
puzzle-wrong = ليست هذه الحركة
puzzle-help = «فوز في 3 حركات» يعني حركتك، ثم الرد، ثم حركتك الفائزة. ولا يُحسب إلا أسرع فوز.

puzzle-counting = العدد يشمل حركاتك وحركات منافسك.
puzzle-one-move = المطلوب حركة لا تؤدي إلى الخسارة.
puzzle-ages = النقاط الصغيرة تحت كل قطعة تبين عدد أدوارها الباقية على اللوحة.
puzzle-reply = صحيح! جاء رد { $mark } في { square }.
puzzle-answer = الحل في { square }. فلنلعب هناك.
solved-win = هذا أسرع فوز.
solved-draw = هذه الحركة تضمن التعادل.
told-not-counted = ظهر الحل من قبل، فلا يُحسب اللغز محلولًا.
solved-already = سبق حل هذا اللغز، ويمكن لعبه مرة أخرى.
wrong-but-wins = هذه الحركة تفوز أيضًا، لكن في { moves-genitive }. هناك طريق أسرع.
wrong-miscounted = ذلك الخط تنقصه قطعتك ذات الحلقة، فقد اختفت. يرد { $mark } في { square }.
wrong-loses-now = يرد { $mark } في { square }، ويفوز.
wrong-loses = يرد { $mark } في { square }، وبعدها يمكنه ضمان الفوز.
wrong-draws = يرد { $mark } في { square }، ويضمن التعادل.
idea-finish = يمكنك إكمال خط بهذه الحركة.
idea-block = خط منافسك يوشك أن يكتمل. يجب صده أولًا.
idea-defend = المطلوب سد كل طريق يضمن الفوز لمنافسك.
idea-fork = المطلوب صنع تهديدين معًا.
idea-unstoppable = المطلوب تجهيز خط لا يوقفه أي رد. القطعة التي ستختفي لا تصد شيئًا.
idea-force = المطلوب تهديد لا يترك إلا ردًا واحدًا.
idea-quiet = الحركة لا تهدد بشيء الآن. لنتخيل اللوحة بعد اختفاء أقدم القطع.
puzzle-any-good = تكفي أي حركة تقارب الأفضل.
solved-better = هذه حركة جيدة.
wrong-weaker = هناك حركة أقوى.
puzzle-reply-in = صحيح! رد { $mark }: { place }.
puzzle-answer-in = الحل عند المصباح: { place }.
wrong-loses-in = يرد { $mark } ويفوز: { place }.
wrong-escapes = يصمد { $mark } أطول من اللازم بهذا الرد: { place }.
idea-board = الحل في { board-name }.
idea-capture = هذه الحركة تكسب لوحة صغيرة.
idea-sending = هذه الحركة لا تكسب لوحة. فإلى أين يُرسَل المنافس من كل مربع؟

show-hint = تلميح
show-answer = إظهار الحل
try-again = محاولة أخرى
next-puzzle = اللغز التالي
share-puzzle = مشاركة هذا اللغز
mistake-kept = يحفظه هذا الجهاز <a>مع ألغازك</a> إلى حين حله.
boast-heading = إخبار صديق
boast = حللت دون مساعدة لغز «إكس أو» ليوم { $date }، وهو فوز في { moves-genitive }. فهل يمكنك حله؟
boast-helped = حللت ببعض المساعدة لغز «إكس أو» ليوم { $date }، وهو فوز في { moves-genitive }. فهل يمكنك حله دون مساعدة؟
boast-date-ultimate = { $date } ({ rules-ultimate-heading })


## The review

review-title = مراجعة، الحركة { $number }
review-preview-title = مراجعة جولة من لعبة إكس أو
review-preview = نتتبع الجولة حركة بحركة، ونرى قيمة كل مربع.
review-heading = مراجعة <small>{ variant }، الحركة { $number } من { $total }</small>
mark-wins = <spoken>{ $mark } </spoken>يفوز
mark-to-move = <spoken>{ $mark } </spoken>يلعب الآن
side = <spoken>{ $mark }: </spoken>{ $name }
round-damaged = جزء من هذا الرابط تالف، فلا يمكن عرض بقية الجولة. يُرجى طلب الرابط من جديد.
slip-by = { $slip ->
   *[missed-win] هفوة من { $name }: ضاع فوز في { square }.
    [allowed-win] هفوة من { $name }: كان يجب الصد في { square }.
}
turning-here = كانت الحركة الأخيرة نقطة التحول.
outlook-win = بإمكان { $name } ضمان الفوز في { moves-genitive }.
outlook-loss = مع أفضل لعب، الخسارة من نصيب { $name } في { moves-genitive }.
outlook-draw = مع أفضل لعب، النتيجة تعادل.
outlook-over = يمكن الرجوع خطوة لرؤية الاحتمالات الأخرى.
stepper = التنقل بين حركات الجولة
step-start = البداية
step-back = الحركة السابقة
step-forward = الحركة التالية
step-end = النهاية
what-if = ماذا لو؟
back-to-round = العودة للجولة

play-on-heading = متابعة اللعب من هنا
play-on-help = يمكنك إكمال اللعب بعلامة { $mark } ضد الحاسوب. يكفي اختيار مستواه:

turning-heading = نقطة التحول
turning-win-to-loss = في الحركة { $number }، وقع اختيار { $name } على مربع { square }، فانتقل الفوز إلى { $other }.
turning-win-to-draw = في الحركة { $number }، وقع اختيار { $name } على مربع { square }، فضاع فوز مضمون.
turning-draw-to-loss = في الحركة { $number }، وقع اختيار { $name } على مربع { square }، فصار بإمكان { $other } ضمان الفوز.
better-won-for = كان مربع { square } سيجعل الفوز من نصيب { $name }.
better-won = كان مربع { square } سيحقق الفوز.
better-drew = كان مربع { square } سيضمن التعادل.
turning-show = عرض تلك اللحظة
no-turning-heading = لا توجد نقطة تحول
no-turning-won = لم يفرط أحد في تعادل أو فوز. كان بإمكان X ضمان هذا الفوز من أول حركة.
no-turning-drawn = لم يفرط أحد في تعادل أو فوز. لعب رائع من الطرفين.
no-turning-given = لم يفرط أحد في تعادل أو فوز بعد الوضع الذي بدأ منه اللعب.
no-turning-yet-heading = لا نقطة تحول حتى الآن
no-turning-yet = لم يفرط أحد في شيء. يكفي لمس مربع لتجربته.

moves-heading = الحركات
listed-move = <spoken>{ $mark }، </spoken>{ square }
listed-turning-point = نقطة التحول
listed-slip-tag = هفوة
listed-slip = { $slip ->
   *[missed-win] هفوة: ضاع فوز في { square }
    [allowed-win] هفوة: كان يجب الصد في { square }
}
share-position = مشاركة هذا الوضع
share-position-help = هذا الرابط لا تنتهي صلاحيته، ولا يؤدي إلى أي غرفة.
review-help = يبين كل مربع فارغ كيف تنتهي الجولة لمن عليه الدور، إن لعب فيه ولم يخطئ أحد بعدها. والعدد في «فوز في 3» يشمل حركات الطرفين.


## Refusals

refused-spent-token = هذا الرابط الخاص لم يعد يعمل.
refused-not-seated = ليس لك مقعد في هذه الغرفة.
refused-stale = تغير وضع اللعبة. يُرجى النظر من جديد.
refused-round-over = انتهت هذه الجولة.
refused-not-your-turn = لم يحن دورك بعد.
refused-occupied = هذا المربع مشغول.
refused-too-late = فات وقت التراجع عن تلك الحركة.
refused-nothing-to-undo = ليست لك حركة يمكن التراجع عنها.
refused-round-not-over = هذه الجولة لم تنته بعد.
refused-match-over = انتهت المباراة. يمكن بدء مباراة الإعادة.
refused-match-not-over = المباراة لم تنته بعد.
refused-room-full = المقعدان مشغولان. يمكنك المشاهدة.
refused-computer-seat = الحاسوب لا يترك مقعده.
refused-piece-taken = هذه القطعة مع الطرف الآخر.
refused-two-devices = المساعد غير متاح عند اللعب على جهازين.


## Problems

cross-site-heading = الطلب ليس من هنا
cross-site = جاء هذا النموذج من موقع آخر، فتجاهلناه.
too-large-heading = البيانات كثيرة جدًا
too-large = هذا أكثر مما يتسع له أي نموذج هنا.
too-slow-heading = طال الانتظار
too-slow = تأخر وصول النموذج كثيرًا. يُرجى المحاولة من جديد.
rate-limited-heading = على مهلك
rate-limited = طلبات كثيرة دفعة واحدة. يُرجى المحاولة بعد قليل.
no-room-heading = الغرفة غير موجودة
no-room = لا توجد غرفة بهذا الرمز. ربما في كتابته خطأ، أو انتهت مدة الغرفة.
incomplete-heading = هناك جزء ناقص
incomplete = الرابط أو الرمز ناقص. يُرجى نسخه كاملًا، أو طلبه من جديد.
no-page-heading = لا شيء هنا
no-page = لا توجد صفحة على هذا العنوان.
wrong-method = هذا العنوان لا يقبل هذا النوع من الطلبات.
already-resumed-heading = لديك مقعد
already-resumed = سبق استخدام هذا الرابط الخاص، ولهذا الجهاز مقعد بالفعل.
no-cookie-heading = الكوكيز محظورة
no-cookie = يحتاج المقعد إلى ملف كوكيز، وهذا المتصفح لم يرسله. يُرجى السماح بالكوكيز هنا، أو استخدام متصفح آخر.

unavailable-heading = عذرًا، ليس الآن
busy = الخادم مشغول جدًا. يُرجى المحاولة بعد قليل.
full = لا مكان على الخادم لغرفة جديدة. يُرجى المحاولة لاحقًا.
cannot-save = لا يستطيع الخادم الحفظ الآن، فلم يتغير شيء.
save-uncertain = تعذر على الخادم تأكيد الحفظ. يُرجى التحقق من اللعبة قبل المحاولة من جديد.
cannot-load = تعذرت على الخادم قراءة هذه الغرفة. يُرجى المحاولة لاحقًا.

failed-heading = لم ينجح الأمر
cut-off = لم يصل النموذج كاملًا.
link-too-long = رابط هذه الغرفة أطول مما يتسع له رمز QR.
damaged-link-heading = هذا الرابط تالف
damaged-link = جزء منه ناقص أو تغير. يُرجى طلبه من جديد، أو اختيار لغز آخر.
bad-move = { $reason ->
   *[occupied] الحركة { $number } ({ $written }) غير ممكنة: المربع مشغول.
    [round-over] الحركة { $number } ({ $written }) غير ممكنة: الجولة انتهت.
    [not-a-square] الحركة { $number } ({ $written }) غير ممكنة: أرقام المربعات من 1 إلى 9.
}
bad-try = { $reason ->
   *[occupied] المحاولة { $number } ({ $written }) غير ممكنة: المربع مشغول.
    [round-over] المحاولة { $number } ({ $written }) غير ممكنة: اللغز انتهى.
    [not-a-square] المحاولة { $number } ({ $written }) غير ممكنة: أرقام المربعات من 1 إلى 9.
}
no-puzzle-heading = لا لغز هنا
no-puzzle-finished = انتهت تلك الجولة، فلا توجد حركة نبحث عنها.
no-puzzle-lost = هذا الوضع خاسر لمن عليه الدور، فلا توجد حركة جيدة نبحث عنها.
no-puzzle-unproved = تعذر إثبات فوز مضمون وقصير في هذا الوضع، فهو ليس لغزًا.
no-such-length = يجب أن يكون الحقل «in» عددًا فرديًا من { $number } إلى { $total } في ألغاز { variant-in-sentence }.
name-too-long = { $count ->
    [zero] يجب ألا يزيد الاسم على { $count } حرف.
    [one] يجب ألا يزيد الاسم على حرف واحد.
    [two] يجب ألا يزيد الاسم على حرفين.
    [few] يجب ألا يزيد الاسم على { $count } أحرف.
    [many] يجب ألا يزيد الاسم على { $count } حرفًا.
   *[other] يجب ألا يزيد الاسم على { $count } حرف.
}
code-missing = يلزم إدخال رمز الغرفة أو رابطها.
field-not-form = يجب إرسال الحقل «{ $field }» بصيغة { $choices }.
field-repeated = ورد الحقل «{ $field }» مرتين، بقيمتين مختلفتين.
field-not-listed = يجب أن يكون الحقل «{ $field }» إحدى هذه القيم: { $choices }.
field-not-number = يجب أن يكون الحقل «{ $field }» عددًا صحيحًا.
# The Latin letters keep the date in left-to-right order.
field-not-date = يجب أن يكون الحقل «{ $field }» تاريخًا بصيغة YYYY-MM-DD (2026-12-25).
field-not-square = يجب أن يكون الحقل «{ $field }» عددًا من 1 إلى 9.
field-missing = الحقل «{ $field }» مفقود.
field-needs-computer = الحقل «{ $field }» مخصص للمباريات ضد الحاسوب فقط.
field-finished = في الحقل «{ $field }» جولة منتهية، ولا يمكن متابعة اللعب فيها.
field-illegal = في الحقل «{ $field }» حركة لا يمكن لعبها في ذلك الموضع.


## Ultimate

board-name = { $board ->
    [top-left] لوحة أعلى اليسار
    [top-middle] لوحة أعلى الوسط
    [top-right] لوحة أعلى اليمين
    [middle-left] لوحة وسط اليسار
   *[centre] لوحة المركز
    [middle-right] لوحة وسط اليمين
    [bottom-left] لوحة أسفل اليسار
    [bottom-middle] لوحة أسفل الوسط
    [bottom-right] لوحة أسفل اليمين
}
place = { board-name }، { square }

board-playable = { board-name }، اللعب هنا
board-won = { board-name }، من نصيب { $mark }
board-drawn = { board-name }، تعادل
square-frees = { square-empty }، يتيح للمنافس اختيار اللوحة

ultimate-length = تستغرق الجولة في نمط السوبر نحو عشر دقائق، فلنجرب مباراة من نقطة واحدة.
hint-opening = مربعك يحدد اللوحة التالية لمنافسك.
hint-sending = كل مربع يقود إلى اللوحة المطابقة لموضعه.
hint-sent = الحركة التالية: { board-name }.
hint-anywhere = الحركة التالية: أي لوحة مفتوحة.
refused-wrong-board = لا يمكن اللعب في هذه اللوحة الآن.

say-played-in = حركة { $name }: { $mark } في { board-name }، مربع { square }.
say-board-won = { board-name } من نصيب { $mark }.
say-board-drawn = انتهت { board-name } بالتعادل.
ended-closed = أُغلقت كل اللوحات دون خط.

rules-ultimate-heading = نمط السوبر
rules-ultimate = تسع لوحات صغيرة تشكل لوحة كبيرة. ثلاث علامات على خط واحد تعني الفوز بلوحة صغيرة، وثلاث لوحات صغيرة على خط واحد تعني الفوز بالجولة. يبدأ X في أي مكان. وبعدها يحدد موضع مربعك اللوحة التي يجب على منافسك اللعب فيها.
rules-ultimate-sent = لعب X في مربع أعلى اليمين، فيجب أن يلعب O في لوحة أعلى اليمين.
rules-ultimate-closed = تُغلق اللوحة عند الفوز بها أو امتلائها. ومن يُرسَل إلى لوحة مغلقة يمكنه اللعب في أي لوحة مفتوحة. واللوحة التي تمتلئ دون خط لا تُحسب لأحد. وإذا أُغلقت كل اللوحات دون خط، انتهت الجولة بالتعادل، حتى لو كانت لأحد الطرفين لوحات أكثر.
rules-ultimate-free = تقود الحركة الأخيرة إلى لوحة سبق الفوز بها، فيمكن لعب الحركة التالية في أي لوحة مفتوحة.
rules-ultimate-won = ثلاث لوحات على خط واحد تعني الفوز بالجولة.
rules-ultimate-keyboard = بلوحة المفاتيح، نضغط رقم المربع. وحين يكون لنا اختيار اللوحة، نضغط رقمها أولًا. ومفتاح Esc يلغي اختيار اللوحة.
rules-ultimate-computer = لم يتوصل أحد إلى حل كامل لنمط السوبر، لذلك قد يخطئ الحاسوب فيه. وله فيه عشرة مستويات. المستويات الأولى لا تحسب إلا حركة أو حركتين، وتخطئ في التقدير. وكل مستوى بعدها يحسب أبعد، والفوز على المستوى 10 صعب جدًا.

lesson-sending = كل حركة تفعل شيئين: تأخذ مربعًا، وتحدد لوحة المنافس. وكثيرًا ما يكون الثاني أهم. في هذه الأوضاع، كل المربعات ترسل المنافس إلى حيث يفوز بالجولة، إلا مربعًا واحدًا.
task-sending = مربع واحد فقط لا يؤدي إلى خسارة فورية. فأين هو؟
lesson-sending-title = المربع يحدد لوحة المنافس
lesson-poison-title = إلى أين نرسل المنافس؟
lesson-poison = ننظر إلى اللوحة التي يقود إليها مربعنا. إن كانت للمنافس فيها علامتان على خط واحد، فبإمكانه الفوز بها فورًا، والأفضل عادة اختيار مربع آخر. وحتى المربع الذي يكسب لوحة قد يكون فخًا من هذا النوع.
task-poison = ما أفضل مربع لا يتيح للمنافس الفوز بلوحة؟
lesson-free-title = الحركة الحرة هدية
lesson-free = المربع الذي يقود إلى لوحة مغلقة يتيح للمنافس اللعب في أي مكان. فلا نقدم هذه الهدية إلا إذا كسبنا شيئًا في المقابل.
task-free = ما أفضل مربع لا يمنح المنافس حرية اختيار اللوحة؟
lesson-lines-title = بعض اللوحات أهم من غيرها
lesson-lines = يمر بلوحة المركز أربعة خطوط، وبلوحة الزاوية ثلاثة، وباللوحة الجانبية خطان. لذلك ننافس على اللوحات التي تقع على خط واحد مع لوحاتنا، ونترك الباقي.
task-lines = أي لوحة يقرّبنا الفوز بها أكثر من إكمال خط؟
lesson-sacrifice-title = التضحية بلوحة
lesson-sacrifice = أحيانًا يسمح أفضل مربع للمنافس بكسب لوحة. فهل تقربه تلك اللوحة من خط؟ وإلى أين يرسلنا المربع الذي يكسبها به؟
task-sacrifice = أي لوحة يمكننا التضحية بها؟
lesson-counting-title = حساب النهاية
lesson-counting = حين تقل المربعات، ينتهي وقت التخمين. نبحث عن اللوحة التي تحسم الجولة، ثم عن مربع يرسلنا بعده كل رد إليها أو يترك لنا الاختيار.
lesson-heading = الدرس { $number }: { $title }
puzzle-of-lesson = الدرس { $number } <small>{ $title }</small>
all-lessons = كل الدروس
learning-heading = تعلّم: { rules-ultimate-heading }
lessons-done = الدروس المكتملة: { $number } من { $total }

percent = { $percent }%
outlook-estimate = الفرص التقديرية: X { $crosses }، O { $noughts }.
outlook-proved = { $outcome ->
   *[win] مؤكد: بإمكان { $name } ضمان الفوز.
    [draw] مؤكد: مع أفضل لعب، النتيجة تعادل بين { $name } والطرف الآخر.
    [loss] مؤكد: مع أفضل لعب، الخسارة من نصيب { $name }.
}
worth-estimate = { square }: فرصة { $mark } نحو { percent }
worth-proved = { $outcome ->
   *[win] { square }: فوز مؤكد لـ { $mark }
    [draw] { square }: تعادل مؤكد لـ { $mark }
    [loss] { square }: خسارة مؤكدة لـ { $mark }
}
slip-in-board = { $slip ->
   *[missed-win] هفوة من { $name }: ضاعت فرصة فوز ({ place }).
    [allowed-win] هفوة من { $name }: كانت هناك حركة آمنة ({ place }).
}
chances-graph = رسم بياني لفرصة كل طرف بعد كل حركة، وفيه نقطة لكل حركة ضارة.
costliest-heading = الحركات الأكثر ضررًا: { $name }
costly-move = الحركة { $number }: { place }
costly-better = يشير المصباح إلى حركة أفضل ({ place }).
costly-reply = عرض أفضل رد
costly-instead = عرض الحركة الأفضل
why-gave-board = أرسلت تلك الحركة { $mark } إلى { board-name }، وكان بإمكانه كسبها فورًا.
why-gave-choice = منحت تلك الحركة { $mark } حرية اختيار اللوحة.
why-missed-board = فوّتت تلك الحركة كسب { board-name }.
why-missed-block = لم تصد تلك الحركة خط { $mark } في { board-name }.
why-missed-win = أضاعت تلك الحركة فوزًا مضمونًا.
why-allowed-win = بعد تلك الحركة صار بإمكان { $mark } ضمان الفوز.
why-weaker = كانت هناك حركة أقوى.
none-costly = لم تسبب أي حركة ضررًا كبيرًا.
chances-help = علامة الصح لأفضل المربعات، والنقطة لما يقاربها. والعلامة «?» للأضعف، و«??» للأضعف بكثير. يكفي لمس مربع لتجربته.
chances-stepping = لمس الرسم البياني ينقل إلى تلك الحركة. وفي «{ what-if }» يلعب زر التقدم أفضل مربع.

bad-move-board = الحركة { $number } ({ $written }) غير ممكنة: ليست في اللوحة المطلوبة.
bad-move-pair = الحركة { $number } ({ $written }) غير ممكنة: تُكتب الحركة برقمين، كل منهما من 1 إلى 9.
field-not-place = يجب أن يكون الحقل «{ $field }» رقمين، كل منهما من 1 إلى 9: رقم اللوحة، ثم رقم المربع.


## Tournaments

tournament = بطولة
tournament-invitation = تنظيم بطولة <small>في المدرسة أو في حفلة أو في العمل</small>
tournament-new-heading = تنظيم بطولة
tournament-new-lead = نعرض رمزًا واحدًا على شاشة، فينضم الجميع من أجهزتهم، ويُختار لكل طرف منافس من جديد بعد كل مواجهة.
names-label = الأسماء
names-typed = مكتوبة <small>يكتبها اللاعبون</small>
names-generated = تلقائية <small>مثل ثعلب الماء 7</small>
minutes-label = المدة بالدقائق
minutes-help = يمكن ترك الحقل فارغًا لإنهاء البطولة في أي وقت.
tournament-create = الحصول على الرمز
tournament-needs-connection = البطولة تحتاج إلى اتصال.
generated-name = { piece } { $number }
tournament-title = بطولة <small>{ variant-in-sentence }</small>
tournament-preview-title = دعوة إلى بطولة في لعبة إكس أو
tournament-preview = للمشاركة يكفي فتح الرابط. لا حاجة إلى حساب.
tournament-listed = العودة إلى بطولتك
tournament-listed-over = نتائج بطولتك

door-address = نفتح العنوان
door-code = ثم نكتب الرمز
door-locked = باب الانضمام مغلق، فلا مجال لانضمام لاعبين جدد.
tournament-qr = رمز QR لرابط البطولة
player-count = عدد اللاعبين: { $count }
more-players = { $count ->
    [zero] ولا أحد غيرهم
    [one] وشخص آخر
    [two] وشخصان آخران
    [few] و{ $count } أشخاص آخرين
    [many] و{ $count } شخصًا آخر
   *[other] و{ $count } شخص آخر
}
nobody-yet = لم ينضم أحد بعد.
time-left = الوقت المتبقي
standings = جدول الترتيب
column-rank = الترتيب
column-name = الاسم
column-points = النقاط
column-wins = فوز
column-draws = تعادل
column-losses = خسارة
scoring = للفوز 3 نقاط، وللتعادل نقطة واحدة.
points = { $count ->
    [zero] { $count } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
    [many] { $count } نقطة
   *[other] { $count } نقطة
}
live-games = المواجهات الجارية
watch-game = مشاهدة مواجهة { versus }
last-games = تجري الآن المواجهات الأخيرة.
podium-heading = منصة التتويج
no-games = لم تكتمل أي مواجهة.
show-screen = عرض الشاشة الكبيرة

tournament-start = بدء
tournament-finish = إنهاء
end-now = الإنهاء فورًا
end-now-effect = لن تُحسب المواجهات الجارية لأحد.
end-now-confirm = نعم، لننهِ البطولة
lock-door = إغلاق باب الانضمام
unlock-door = فتح باب الانضمام
manage-players = اللاعبون
download-results = تنزيل النتائج
run-again = تنظيم البطولة من جديد
go-to-next = الانتقال إلى البطولة الجديدة
back-to-tournament = العودة للبطولة
player-name = الاسم
remove-player = استبعاد
remove-player-effect = إن كانت هناك مواجهة جارية، فالفوز فيها للطرف الآخر. ويمكنك إلغاء الاستبعاد لاحقًا.
removed-heading = قائمة الاستبعاد
restore-player = إلغاء الاستبعاد
join-as-player = الانضمام للعب
controls-heading = نقل التحكم إلى جهاز آخر
controls-help = بإمكان كل من لديه هذا الرابط الخاص تولي التحكم، فيُرجى عدم عرضه على الشاشة الكبيرة.
controls-reveal = إظهار الرابط ورمز QR الخاص به
controls-question = هل ننقل التحكم إلى هذا الجهاز؟
controls-effect = بعدها يصبح الجهاز القديم لعرض البطولة فقط، ويتوقف هذا الرابط عن العمل.
controls-confirm = تولي التحكم

tournament-join-heading = الانضمام إلى البطولة
tournament-join-generated = سنختار لك اسمًا.
you-are = اسمك: { $name }
wait-start = تم انضمامك! ستعلن الإدارة البداية قريبًا.
wait-playing = الدور التالي لك. بانتظار انتهاء إحدى المواجهات…
wait-fair = ننتظر منافسًا آخر، ليأخذ الجميع أدوارهم بالعدل…
wait-alone = بانتظار استعداد شخص آخر للعب…
wait-server = لا يستطيع الخادم بدء مواجهة الآن. ما زلنا نحاول…
you-are-resting = أنت في استراحة، فلن نختار لك منافسًا.
you-were-slow = حُسبت تلك المواجهة لمنافسك بعد المطالبة بالفوز، لذلك أنت في استراحة.
you-are-between = ما رأيك في مواجهة أخرى؟
you-are-playing = الانتقال إلى مواجهتك
next-game = المواجهة التالية
rest = استراحة
your-place = ترتيبك { $number } من { $total }، ورصيدك { points }
see-results = عرض النتائج
your-games = مواجهاتك
game-won = فوز على { $name }
game-lost = خسارة أمام { $name }
game-drawn = تعادل مع { $name }
game-void = مواجهة لم تكتمل ضد { $name }
tag-playing = في مواجهة
tag-ready = بالانتظار
tag-resting = استراحة

hint-tournament = مواجهة في بطولة، { variant-in-sentence }
hint-hurry = يُرجى الإسراع، فقد تضيع منك المواجهة.
hint-claimed = تأخرت حركة { $name } كثيرًا.
hint-forfeit = قررت الإدارة استبعاد { $name }.
hint-void = انتهت البطولة قبل اكتمال هذه المواجهة.
no-result = بلا نتيجة
claim-heading = لا حركة من { $name }
claim-help = يمكنك مواصلة الانتظار، أو المطالبة بالفوز.
claim = المطالبة بالفوز

refused-tournament-game = هذا غير مسموح في مواجهات البطولة.
refused-too-early = لا يمكن المطالبة بالفوز بعد.
refused-no-clock = المطالبة بالفوز متاحة في البطولات فقط.
refused-not-organiser = هذا متاح لإدارة البطولة فقط.
refused-not-player = لم يتم انضمامك إلى هذه البطولة.
refused-no-player = هذا الشخص ليس بين اللاعبين.
refused-tournament-full = اكتمل العدد في هذه البطولة.
refused-tournament-over = انتهت هذه البطولة.
refused-tournament-not-over = هذه البطولة لم تنته بعد.
refused-removed = استبعدتك الإدارة من البطولة.
no-tournament-heading = البطولة غير موجودة
no-tournament = لا توجد بطولة على هذا الرابط. ربما في كتابته خطأ، أو انتهت مدة حفظ البطولة.
no-pin = لا توجد بطولة مفتوحة بهذا الرمز. ربما في كتابته خطأ، أو أُغلق باب الانضمام، أو انتهت البطولة. وإن كان رمز غرفة، فهو ناقص.
field-not-in-range = يجب أن يكون الحقل «{ $field }» عددًا صحيحًا من { $number } إلى { $total }.

## A tournament as a lesson

format-label = نظام البطولة
format-arena = حلبة <small>لعب متواصل</small>
format-all = دوري <small>ذهاب وإياب</small>
format-help = الحلبة تناسب حفلة أو فصلًا كثير الطلاب. أما الدوري فيلعب فيه الجميع ضد الجميع لمعرفة الأفضل، ويتسع لما يصل إلى 24 من اللاعبين أو الروبوتات.
games-left = { $count ->
    [zero] لم تبق أي مواجهة
    [one] بقيت مواجهة واحدة
    [two] بقيت مواجهتان
    [few] بقيت { $count } مواجهات
    [many] بقيت { $count } مواجهة
   *[other] بقيت { $count } مواجهة
}
wait-others = اكتملت مواجهاتك مع الجميع. بانتظار انتهاء بقية المواجهات…
cross-table = جدول المواجهات
cross-table-help = يبين كل صف نقاط أحد اللاعبين أمام كل منافس: أولًا بعلامة X، ثم بعلامة O.
rule-card = { $variant ->
   *[classic] ثلاث علامات على خط واحد تعني الفوز: بالعرض أو بالطول أو على القطر.
    [vanish] لك ثلاث قطع فقط. عند وضع الرابعة تختفي أقدم قطعك.
    [ultimate] موضع مربعك يحدد اللوحة التي يجب على منافسك اللعب فيها.
}

pause = إيقاف مؤقت
unpause = متابعة
paused = أوقفت الإدارة كل المواجهات مؤقتًا.
organiser-controls = أدوات التحكم في البطولة
finish-effect = لن تبدأ مواجهات جديدة، ولا يمكن التراجع عن ذلك. أما المواجهات الجارية فستُحسب نتائجها.
finish-confirm = نعم، لننهِ البطولة
merge-label = هذا الشخص هو نفسه
merge-effect = يستمر اللعب على الجهاز الجديد بالاسم المختار ونقاطه.
merge = دمج الاسمين
refused-has-played = سبق لعب مواجهة بهذا الاسم الجديد.
add-computer = إضافة الحاسوب إلى اللاعبين
add-computer-help = في الدوري يواجه الجميع، وفي الحلبة يلعب ضد من يبقى بلا منافس.
controls-qr = رمز QR للرابط الخاص
delete-heading = حذف هذه البطولة
delete-effect = تُحذف أسماء لاعبيها ومواجهاتها فورًا، ولا يمكن التراجع عن ذلك. أما النسخ السابقة أو اللاحقة منها فتُحذف كل واحدة على حدة.
delete-confirm = نعم، لنحذف البطولة

not-you = اسمك ليس { $name }؟
not-you-effect = تبقى نقاط { $name } كلها محفوظة، ويمكن العودة للعب بهذا الاسم على هذا الجهاز.
back-as = أنا { $name }

no-points = لا نقاط لأحد في جدول الترتيب.
discuss = مناقشة المواجهات
game-count = { $count ->
    [zero] { $count } مواجهة
    [one] مواجهة واحدة
    [two] مواجهتان
    [few] { $count } مواجهات
    [many] { $count } مواجهة
   *[other] { $count } مواجهة
}
outcomes-heading = لمن كان الفوز؟
outcomes-help = لا تُحسب هنا إلا المواجهات التي لُعبت حتى النهاية.
mark-won = فوز { $mark }
perfect-classic = مع اللعب بلا أخطاء، تنتهي كل مواجهة بالتعادل.
perfect-vanish = مع اللعب بلا أخطاء، يبدأ X بمربع جانبي ويفوز دائمًا.
openings-heading = النتائج حسب الحركة الأولى
openings-help = يبين كل مربع عدد المواجهات التي بدأت فيه، وكيف انتهت.
opening-result = { $caption }: مرات فوز X، { $first-score }؛ مرات فوز O، { $second-score }؛ مرات التعادل، { $count }.
opening-wins = <small>بأفضل لعب:</small> فوز X
opening-draws = <small>بأفضل لعب:</small> تعادل
talking-heading = مواجهات تستحق النقاش
talk-comeback = أقوى عودة بعد التأخر
talk-mistake = الحركة الخاسرة الأكثر تكرارًا <small>{ game-count }</small>
talk-missed = فرصة فوز ضائعة
talk-quickest = أسرع فوز
talk-longest = أطول مواجهة
all-games = كل المواجهات
later-games = المواجهات اللاحقة
game-number = المواجهة { $number }
where-to-go = أين يجب أن يلعب { $mark }؟
column-game = المواجهة
column-winner = من فاز
