### Hindi. Model-translated: no native speaker has checked it. Corrections are welcome.
###
### Glossary: tic-tac-toe ज़ीरो-काटा; classic क्लासिक; vanish छूमंतर; move चाल; turn बारी; round राउंड; match मैच; point पॉइंट;
### draw ड्रॉ; take-back चाल वापसी; undo वापस लें; slip चूक; mistake गलती; stalemate अटकी बाज़ी; threat खतरा; fork डबल अटैक;
### room रूम; seat सीट; lobby लॉबी; review रिव्यू; turning point टर्निंग पॉइंट; puzzle पहेली; opponent विरोधी; square खाना;
### centre सेंटर; corner कोना; edge किनारा; mark निशान; piece गोटी; ring घेरा; marked हाइलाइट वाला; line लाइन;
### Easy आसान; Medium मीडियम; Tough मुश्किल; Hard उस्ताद.
### Ultimate अल्टीमेट; open board खुला बोर्ड; closed board बंद बोर्ड; chance चांस; estimate अनुमान; proved पक्का.
### Helper हेल्पर; piece that a player picks गोटी; badge बैज; card कार्ड.
### Tournament टूर्नामेंट; game (one round in a tournament) गेम; organiser आयोजक; claim the win जीत का दावा;
### resting ब्रेक पर; place in the standings रैंक.
###
### The reader is आप, and no verb agrees with a person. The shared messages are on-square and in-moves.


## The language picker

language-name = हिन्दी
language-label = भाषा
language-note = यह अनुवाद एक AI मॉडल ने किया है। आपके सुधारों का स्वागत है।


## Shared words

site-name = ज़ीरो-काटा
page-title = { $title } · { site-name }
site-preview = क्लासिक, छूमंतर या अल्टीमेट: एक फ़ोन पर, दो फ़ोन पर या कंप्यूटर के साथ। न अकाउंट, न विज्ञापन, न टाइमर।
app-description = एक फ़ोन पर, दो फ़ोन पर या कंप्यूटर के साथ खेलें।
guides = गाइड
rules = नियम
strategy = तरकीबें
play = खेलें
start-new-game = नया गेम शुरू करें
back-to-room = रूम में लौटें

unnamed-player = खिलाड़ी { $number }
namesake = ({ $number })
computer = कंप्यूटर
player = { $name }
versus = { $first } बनाम { $second }

variant = { $variant ->
   *[classic] क्लासिक
    [vanish] छूमंतर
    [ultimate] अल्टीमेट
}

square = { $square ->
    [top-left] ऊपर बाएँ
    [top-middle] ऊपर बीच में
    [top-right] ऊपर दाएँ
    [middle-left] बाईं ओर बीच में
   *[centre] सेंटर
    [middle-right] दाईं ओर बीच में
    [bottom-left] नीचे बाएँ
    [bottom-middle] नीचे बीच में
    [bottom-right] नीचे दाएँ
}

on-square = { $square ->
    [top-left] ऊपर बाएँ कोने में
    [top-middle] ऊपर बीच में
    [top-right] ऊपर दाएँ कोने में
    [middle-left] बाईं ओर बीच में
   *[centre] सेंटर में
    [middle-right] दाईं ओर बीच में
    [bottom-left] नीचे बाएँ कोने में
    [bottom-middle] नीचे बीच में
    [bottom-right] नीचे दाएँ कोने में
}

line = { $line ->
   *[top-row] ऊपर की आड़ी लाइन
    [middle-row] बीच की आड़ी लाइन
    [bottom-row] नीचे की आड़ी लाइन
    [left-column] बाईं खड़ी लाइन
    [middle-column] बीच की खड़ी लाइन
    [right-column] दाईं खड़ी लाइन
    [falling-diagonal] ऊपर बाएँ कोने से तिरछी लाइन
    [rising-diagonal] ऊपर दाएँ कोने से तिरछी लाइन
}

in-moves = { $count ->
    [one] { $count } चाल में
   *[other] { $count } चालों में
}


## The board, for a screen reader

board = बोर्ड
diagram = बोर्ड।
diagram-empty = खाली।
full-stop = ।
square-empty = { square }, खाली
square-marked = { square-empty }, हाइलाइट किया हुआ
square-taken = { square }, { $mark }
square-doomed = { square-taken }, अब गायब होगा
square-ageing = { $count ->
    [one] { square-taken }, सबसे पुराना
   *[other] { square-taken }, { $count } बारियाँ बाकी
}
square-winning = { square-taken }, जीत की लाइन
worth-win = <spoken>{ $caption }: </spoken><b>जीत</b> { in-moves } <small>{ $mark } के लिए</small>
worth-draw = <spoken>{ $caption }: </spoken><b>ड्रॉ</b> <small>{ $mark } के लिए</small>
worth-loss = <spoken>{ $caption }: </spoken><b>हार</b> { in-moves } <small>{ $mark } के लिए</small>


## The rules page

explore = आज़माएँ<spoken> यह पोज़िशन: { $caption }</spoken>
learn-to-win = जीतना सीखें
rules-preview = ज़ीरो-काटा के नियम: क्लासिक, छूमंतर और अल्टीमेट
rules-heading = कैसे खेलें
rules-lead = बारी-बारी से एक खाने में अपना निशान लगाएँ। आपके तीन निशान एक लाइन में आ गए, तो राउंड आपका।
rules-classic-heading = क्लासिक
rules-classic = जिसकी पहली चाल, उसका निशान X; जिसकी दूसरी, उसका O। भरे हुए खाने में चाल नहीं चली जा सकती। नौ के नौ खाने भर जाएँ और लाइन न बने, तो राउंड ड्रॉ है। लाइन नौवें निशान से बने, तब भी जीत होती है।
rules-classic-win = X की जीत: एक लाइन में तीन।
rules-classic-draw = ड्रॉ: बोर्ड भर गया, लाइन नहीं बनी।
rules-lines-heading = आठ लाइनें
rules-lines = तीन आड़ी, तीन खड़ी और दो तिरछी।
rules-not-lines-heading = ये लाइनें नहीं हैं
rules-not-lines = लाइन सीधी होती है और बोर्ड के आर-पार जाती है। वह न कोने पर मुड़ सकती है, न टेढ़ी हो सकती है, न एक तरफ़ से निकलकर दूसरी तरफ़ से लौट सकती है।
rules-vanish-heading = छूमंतर
rules-vanish = अच्छे खिलाड़ियों के बीच क्लासिक हमेशा ड्रॉ होता है। छूमंतर में आपकी सिर्फ़ तीन गोटियाँ रहती हैं: चौथी रखते ही आपकी सबसे पुरानी गोटी बोर्ड से गायब हो जाती है। गोटियाँ पुरानी होने के साथ छोटी होती जाती हैं, और हर गोटी के नीचे की बिंदियाँ बताती हैं कि उसकी कितनी बारियाँ बाकी हैं। जो गोटी हटने वाली है, उस पर टूटी लकीर का घेरा होता है।
rules-vanish-order = चाल चुनते समय वह गोटी अपने खाने में ही रहती है, इसलिए वहाँ चाल नहीं चली जा सकती। फिर वह हटती है, आपकी नई गोटी आती है, और उसके बाद ही लाइन देखी जाती है।
rules-miscount-heading = वह लाइन जिसमें सबको धोखा होता है
rules-miscount-before = X की बारी। लगता है बाईं खड़ी लाइन से जीत हो जाएगी, पर ऊपर बाएँ कोने के X पर घेरा है।
rules-miscount-after = X ने बाईं ओर बीच में चाल चली, और ऊपर बाएँ कोने का X गायब हो गया। लाइन में दो ही रहे, तीन नहीं, और अब हाइलाइट वाले खाने में O की जीत हो सकती है।
rules-stalemate = बोर्ड कभी नहीं भरता, इसलिए 60 चालों तक लाइन न बने, तो राउंड “अटकी बाज़ी” कहलाता है और ड्रॉ गिना जाता है। लाइन 60वीं चाल पर बने, तब भी जीत होती है।
rules-matches-heading = मैच और पहली चाल
rules-matches = मैच 1, 2 या 3 पॉइंट का होता है: जिसके उतने पॉइंट पहले बनें, मैच उसका। राउंड जीतने पर एक पॉइंट मिलता है, ड्रॉ पर कुछ नहीं। क्लासिक में ड्रॉ होने पर एक टैप से अगला राउंड छूमंतर में शुरू किया जा सकता है, और स्कोर वही रहता है।
rules-openers = पहले राउंड में पहली चाल खिलाड़ी 1 की होती है, फिर बारी-बारी से दोनों की। या लॉबी में “{ opener-loser }” चुनें: तब राउंड में जिसकी हार हो, अगले में पहली चाल उसकी; ड्रॉ के बाद पहली चाल की बारी बदल जाती है; और मैच में जिसकी हार हो, अगले मैच में पहली चाल उसकी। कंप्यूटर के साथ पहली चाल हमेशा बारी-बारी से मिलती है। बारी-बारी से खेलने पर हर नए मैच की पहली चाल भी बारी-बारी से मिलती है।
rules-colours = जिसकी पहली चाल हो, X हमेशा उसी का होता है। इसलिए राउंड के साथ आपका निशान बदलता रहता है, पर आपका रंग नहीं बदलता।
rules-child-heading = बच्चे के साथ खेलना
rules-piece = <b>गोटी चुनें।</b> बोर्ड के ऊपर अपने कार्ड पर टैप करें और कोई जानवर या आकार चुनें। पहली चाल किसी की भी हो, हर राउंड में वही गोटी आपकी रहेगी। डिवाइस इसे आपके नाम के साथ याद रखता है।
rules-helper = <b>हेल्पर</b> भी उसी कार्ड पर मिलता है, जब खेल एक ही स्क्रीन पर या कंप्यूटर के साथ हो। उस खिलाड़ी की बारी में यह वह खाना दिखाता है जहाँ जीत मिलती है या लाइन रोकना ज़रूरी है।
rules-takebacks-heading = चाल वापसी
rules-takebacks-people = <b>दो खिलाड़ी हों</b>, तो गलती से हुआ टैप वापस लेने के लिए 2.5 सेकंड मिलते हैं, चाहे उससे मैच ही खत्म हो गया हो। पहले विरोधी से पूछ लें। विरोधी की अगली चाल के बाद यह मौका नहीं रहता। 2.5 सेकंड कम लगें, तो लॉबी में “{ takeback-label }” के लिए “बिना टाइमर” चुनें। तब अगली चाल तक मौका रहता है।
rules-takebacks-computer = <b>कंप्यूटर के साथ</b> “{ undo }” बटन हमेशा रहता है। हर बार दबाने पर आपकी चाल और कंप्यूटर का जवाब, दोनों वापस हो जाते हैं। नतीजे के कार्ड पर दिखता है कि आपने कितनी बार चाल वापस ली।
rules-slips-heading = चूक
rules-slips = चूक का मतलब है सामने दिखती जीत छोड़ देना, या विरोधी को अगली चाल में जीतने का मौका देना जबकि उसे रोका जा सकता था। नतीजे में हर खिलाड़ी की चूकें गिनी जाती हैं, और रिव्यू में सही खाना दिखता है। वापस ली हुई चाल चूक नहीं गिनी जाती।
rules-computer-heading = कंप्यूटर
rules-easy-heading = आसान
rules-easy = जीतने और रोकने के मौके अक्सर छोड़ देता है। <b>इसी लेवल पर सीखें</b>: आपसे कोई चूक न हो, तो ज़्यादातर राउंड आपके होंगे।
rules-medium-heading = मीडियम
rules-medium = कभी नहीं चूकता, पर आगे की नहीं सोचता। इसे <a>डबल अटैक</a> से हराएँ।
rules-tough-heading = मुश्किल
rules-tough = दोनों खिलाड़ियों की चालें मिलाकर, चार चाल आगे तक सोचता है। डबल अटैक भाँप लेता है, पर उसकी तैयारी वाली चाल नहीं।
rules-hard-heading = उस्ताद
rules-hard = हर चाल सबसे सही चलता है। क्लासिक में इसे हराया नहीं जा सकता। छूमंतर में जिसकी पहली चाल हो, उसके पास पक्की जीत का रास्ता होता है। इसलिए पहली चाल उस्ताद की हो, तो हर राउंड उसी का। पहली चाल आपकी हो और आपकी हर चाल सबसे सही हो, तो जीत आपकी।
rules-ways-heading = खेलने के तरीके
rules-paper-heading = कागज़ पर
rules-paper = दो खड़ी और दो आड़ी लकीरें खींचें। छूमंतर के लिए तीन-तीन सिक्के लें, और हर बार अपना वह सिक्का खाली खाने में ले जाएँ जो सबसे ज़्यादा देर से बोर्ड पर है।
rules-one-phone-heading = एक फ़ोन पर
rules-one-phone = “दो खिलाड़ी” चुनें और बारी-बारी से फ़ोन एक-दूसरे को दें।
rules-two-devices-heading = दो डिवाइस पर
rules-two-devices = “दोस्त” चुनें, फिर लिंक भेजें या QR कोड दिखाएँ। एक फ़ोन वाले मैच को भी मेन्यू में “{ play-on-two }” दबाकर कभी भी दो डिवाइस पर ले जाया जा सकता है।
rules-keyboard-heading = कीबोर्ड से
rules-keyboard = Tab से बोर्ड पर जाएँ। फिर 1 से 9 तक कोई नंबर दबाएँ (खानों की गिनती ऊपर बाएँ से होती है, जैसे किताब पढ़ी जाती है), या तीर वाले बटनों से खाना चुनें और Enter से चाल चलें। U से चाल वापस होती है।
rules-questions-heading = सवाल
rules-first-player-question = क्या पहली चाल मिलने पर हमेशा जीता जा सकता है?
rules-first-player-answer = क्लासिक में नहीं: दोनों की हर चाल सही हो, तो ड्रॉ होता है। छूमंतर में हाँ, पर इसमें 13 चालें लगती हैं, जो कम ही लोगों को सूझती हैं।
rules-time-question = क्या कोई टाइम लिमिट है?
rules-time-answer = मैच में नहीं: देर लगाने या कनेक्शन टूटने से किसी की हार नहीं होती। टूर्नामेंट में एक मिनट (अल्टीमेट में दो मिनट) तक आपकी चाल न आए, तो विरोधी को जीत का दावा करने का हक है।
rules-closed-question = मैंने पेज बंद कर दिया। क्या मेरा मैच चला गया?
rules-closed-answer = नहीं। उसी ब्राउज़र में लिंक फिर से खोलें, या लॉबी में “{ own-games }” पर टैप करें।
rules-watching-question = मुझे सिर्फ़ देखने को क्यों मिल रहा है?
rules-watching-answer = सीट एक ही ब्राउज़र की होती है, और चैट ऐप का अपना ब्राउज़र अलग गिना जाता है। पहले वाले ब्राउज़र में “{ private-heading }” दबाएँ, या जिसने रूम बनाया है, उससे दूसरी सीट खाली करने को कहें।
rules-offline-question = क्या यह ऑफ़लाइन चलता है?
rules-offline-yes = हाँ। गेम अब इस ब्राउज़र में आ चुका है, इसलिए बिना कनेक्शन के भी एक फ़ोन पर या कंप्यूटर के साथ खेला जा सकता है। झट से खोलने के लिए इसे होम स्क्रीन पर जोड़ लें। सर्वर की ज़रूरत सिर्फ़ टूर्नामेंट और दो डिवाइस वाले मैच में होती है।
rules-offline-iphone = iPhone या iPad पर, होम स्क्रीन वाला गेम अपने मैच Safari के मैचों से अलग रखता है। उसे एक बार ऑनलाइन रहते हुए खोल लें, ताकि वह ऑफ़लाइन भी चले।
rules-offline-no = इस ब्राउज़र में, इस पते पर नहीं। ऑफ़लाइन खेलने के लिए सुरक्षित (https) पता, JavaScript और ऐसा ब्राउज़र चाहिए जो गेम को अपनी फ़ाइलें रखने दे।
rules-kept-heading = क्या-क्या सेव होता है
rules-kept-on-device = <b>आपके डिवाइस पर</b> दो कुकी: एक में आपके ब्राउज़र की पहचान के लिए रैंडम नंबर, और दूसरी में आपकी पिछली सेटिंग, नाम और गोटियाँ। ब्राउज़र यह भी याद रखता है कि आपने आवाज़ बंद की है या नहीं, और आप कोई भाषा चुनें, तो वह एक अलग कुकी में रहती है।
rules-kept-progress = <b>पहेलियाँ आज़माने या कंप्यूटर के साथ खेलने पर</b> एक और कुकी आपके नतीजे याद रखती है। <a>पहेलियों के पेज</a> पर लिखा है कि उसमें क्या है, और वहीं से उसे मिटाया जा सकता है।
rules-kept-offline = <b>ऑफ़लाइन खेलने के लिए</b> ब्राउज़र ये चीज़ें रखता है: खुद गेम, आपकी पिछली सेटिंग, एक फ़ोन पर और कंप्यूटर के साथ हुए आपके हाल के मैचों की सर्वर से ली गई कॉपी, और डिवाइस पर शुरू किए गए ज़्यादा से ज़्यादा 50 मैच। 50 से ज़्यादा होने पर, पूरे हो चुके मैचों में से सबसे पुराना पहले हटता है। डिवाइस पर शुरू किए गए मैच सर्वर पर कभी सेव नहीं होते। इस साइट का डेटा मिटाने पर वे भी मिट जाते हैं। गेम होम स्क्रीन पर न हो और हफ़्ते भर खोला न जाए, तो Safari भी उन्हें मिटा सकता है। सर्वर वाले मैच में कनेक्शन टूट जाए, तो ऑफ़लाइन चली गई चालें बाद में सर्वर को भेज दी जाती हैं।
rules-kept-tournament = <b>टूर्नामेंट के लिए</b> सर्वर उसके खिलाड़ियों के नाम, उनके ब्राउज़रों के रैंडम नंबर और उनके गेम भी रखता है, उतने ही समय तक जितने समय तक रूम रखा जाता है।
rules-kept-on-server = <b>सर्वर पर</b> हर रूम की सेटिंग, नाम, चालें और स्कोर रहते हैं। साथ में, उसमें सीट लेने वाले ब्राउज़रों के रैंडम नंबर और उनके प्राइवेट लिंक भी। रूम के पेज पर लिखा होता है कि उसे कब तक रखा जाएगा; फिर उसे मिटा दिया जाता है। यहाँ न अकाउंट हैं, न ट्रैकर, और किसी दूसरी साइट को कुछ नहीं भेजा जाता।


## The strategy page

explore-any = कोई भी पोज़िशन आज़माएँ
strategy-preview = ज़ीरो-काटा में कैसे जीतें
strategy-heading = कैसे जीतें
strategy-title = { strategy }: { variant-summary }
strategy-lead = मौका हो तो जीतें। ज़रूरी हो तो रोकें। वरना एक साथ दो खतरे बनाने की कोशिश करें।
strategy-squares-heading = बोर्ड के सबसे अच्छे खाने
strategy-squares = सेंटर से चार लाइनें गुज़रती हैं, कोने से तीन और किनारे से सिर्फ़ दो। इसलिए क्लासिक में सेंटर से शुरू करें और फिर कोई कोना लें। किनारा मजबूरी में ही लें। दोनों की हर चाल सही हो, तो राउंड ड्रॉ होता है।
strategy-blocking-heading = लाइन रोकना
strategy-blocking = हर चाल से पहले देखें कि कहीं कोई ऐसी लाइन तो नहीं जिसमें विरोधी के दो निशान हों और तीसरा खाना खाली हो।
strategy-block = O की बारी। तिरछी लाइन में दो X हैं, इसलिए O को नीचे बायाँ कोना लेना ही होगा। बाकी हर चाल में हार है।
strategy-forks-heading = डबल अटैक बनाना
strategy-forks = डबल अटैक यानी एक साथ दो खतरे। इनमें से एक ही रोका जा सकता है, इसलिए ज़्यादातर राउंड का फ़ैसला इसी से होता है।
strategy-fork-start = X ने सेंटर लिया और O ने सिर्फ़ किनारा। फिर X ने कोना लिया, तो अब O को उसकी लाइन रोकनी ही पड़ेगी।
strategy-fork-join = O ने रोक दिया। अब X को ऐसा खाना चाहिए जहाँ दो लाइनें मिलें। हाइलाइट वाले दोनों खानों में से कोई भी चलेगा।
strategy-fork-made = डबल अटैक! हाइलाइट वाले दोनों खानों में X की जीत है, और O के पास एक ही को रोकने का मौका है।
strategy-second-heading = जब दूसरी चाल आपकी हो
strategy-second = क्लासिक में ड्रॉ हमेशा कराया जा सकता है। सेंटर खाली हो तो सेंटर लें, वरना कोई कोना। उसके बाद, यह लिस्ट ऊपर से पढ़ें और जो पहला काम हो सकता हो, वही करें।
strategy-step-win = लाइन पूरी करें।
strategy-step-block = किसी लाइन में विरोधी के दो निशान हों, तो उसे रोकें।
strategy-step-force = अपनी किसी लाइन में दूसरा निशान लगाएँ, पर तभी जब उस लाइन को रोकने से विरोधी का डबल अटैक न बनता हो।
strategy-step-fork = जिस खाने से विरोधी का डबल अटैक बन सकता है, उसे पहले खुद ले लें। ऐसा खाना न हो, तो कोई भी चलेगा।
strategy-answer-centre = सेंटर के जवाब में कोना लें। किनारा लिया तो हार है।
strategy-answer-corner = कोने के जवाब में सेंटर लें। बाकी हर चाल में हार है।
strategy-answer-edge = किनारे के जवाब में भी सेंटर लें।
strategy-corner-and-edge = ऊपर दाएँ कोने में X का डबल अटैक बन सकता है। हाइलाइट वाला कोई भी खाना लें, तो X को आपकी लाइन ऐसी जगह रोकनी पड़ेगी जहाँ से कोई खतरा नहीं। नीचे बायाँ कोना लिया, तो X को आपकी लाइन ऊपर दाएँ कोने में रोकनी पड़ेगी, और वही तो डबल अटैक है।
strategy-opposite-corners = आमने-सामने के दो कोनों के जवाब में किनारा लें। कोना लिया, तो आपकी लाइन रोकते ही X का डबल अटैक बन जाएगा।
strategy-vanish = एक बिंदी वाली गोटियाँ हटने वाली हैं, इसलिए सोचें कि उनके बिना बोर्ड कैसा होगा। नीचे हर तरकीब के साथ एक पहेली है।
strategy-decoy-heading = आपकी दो सबसे नई गोटियाँ ही काम की हैं
strategy-decoy = आपकी घेरे वाली गोटी नई गोटी आने से पहले हट जाती है, इसलिए वह आपकी लाइन में नहीं गिनी जा सकती।
strategy-decoy-puzzle = X की बारी। हाइलाइट वाले खाने में जीत दिखती है, पर उस लाइन को घेरे वाला X चाहिए। असली जीत ढूँढें।
strategy-false-threat-heading = कुछ खतरे नकली होते हैं
strategy-false-threat = बोर्ड पर विरोधी की तीन गोटियाँ हो जाएँ, तो यही बात उस पर भी लागू है। तब लाइन की दो गोटियों में से एक विरोधी की सबसे पुरानी गोटी हो, तो कोई खतरा नहीं। उन पर चाल बेकार न करें। जब तक विरोधी की सिर्फ़ दो गोटियाँ हैं, कोई गोटी नहीं हटती, और आपको लाइन रोकनी ही होगी।
strategy-false-threat-puzzle = X की बारी। हाइलाइट वाले खाने में O का खतरा दिखता है, पर ऊपर दाएँ कोने का O पहले ही हट जाएगा। इस मौके का फ़ायदा उठाकर जीतें।
strategy-opening-heading = किनारे से शुरू करें
strategy-opening = छूमंतर में सेंटर से नहीं, किनारे से शुरू करें। फिर आपका निशान जो भी हो, हर चाल पर ऊपर की तीनों तरकीबें ध्यान में रखें।
solve-it = हल करें<spoken>: { $caption }</spoken>
strategy-vanish-opening = पक्की जीत सिर्फ़ किनारे से मिलती है, 13 चालों में। सेंटर और कोनों से ड्रॉ होता है।
strategy-trap-heading = छूमंतर का जाल
strategy-trap = हर चाल से पहले सोचें: कौन-सी गोटी हटने वाली है, और क्या उसने कोई लाइन रोक रखी है?
strategy-trap-seen = O की बारी। सेंटर का X सबसे पुराना है, इसलिए बीच की खड़ी लाइन से खतरा नहीं। O की चाल: नीचे दायाँ कोना।
strategy-trap-set = तिरछी लाइन को सिर्फ़ घेरे वाले X ने रोक रखा है, और X की चाल जो भी हो, वह गोटी हट जाएगी।
strategy-trap-sprung = X ने खड़ी लाइन आज़माई, सेंटर खाली हो गया, और वहीं O की जीत हो गई।


## The lobby

lobby-prompt = बोर्ड छूकर शुरू करें
starting = शुरू हो रहा है…
still-starting = रूम खुलने दें।
starting-slowly = अभी जवाब नहीं आया…
opponent-label = किसके साथ खेलना है
opponent-friend = दो खिलाड़ी <small>एक स्क्रीन पर</small>
opponent-link = दोस्त <small>दूसरे डिवाइस पर</small>
opponent-computer = कंप्यूटर <small>आसान से उस्ताद तक</small>
variant-label = नियम
variant-choice = { $variant ->
   *[classic] क्लासिक <small>लाइन में 3</small>
    [vanish] छूमंतर <small>3-3 गोटियाँ</small>
    [ultimate] अल्टीमेट <small>9 बोर्ड</small>
}
target-label = जीत के पॉइंट
target-choice = { $target }
level-label = कंप्यूटर का लेवल
level-choice = { $level ->
    [easy] आसान
   *[medium] मीडियम
    [tough] मुश्किल
    [hard] उस्ताद
}
step-choice = लेवल { $number }
step-beaten = { step-choice }, जीत लिया
step-suggested = अगली चुनौती: 10 में से लेवल { $number }
name-label = खिलाड़ी { $number } का नाम
name-prompt = नाम
settings-label = और विकल्प
variant-summary = { $variant ->
   *[classic] क्लासिक
    [vanish] छूमंतर
    [ultimate] अल्टीमेट
}
target-summary = { $target } पॉइंट का मैच
opener-summary = हारने पर पहली चाल
first-summary = पहली चाल कंप्यूटर की
takeback-summary = बिना टाइमर चाल वापसी
opener-label = पहली चाल किसकी
first-you = आप
opener-alternate = बारी-बारी से
opener-loser = जिसकी हार हो
takeback-label = चाल वापसी
takeback-timed = टाइमर से <small>2.5 सेकंड</small>
takeback-untimed = बिना टाइमर <small>अगली चाल तक</small>
badges-heading = आपके बैज
beaten-in = { variant } में इन्हें हराया:
held-hard = उस्ताद से तीन ड्रॉ
own-games = आपके गेम
games-due = आपके गेम। जिनमें आपकी बारी है: { $count }
games-waiting = इंतज़ार में
games-finished = पूरे हो चुके
games-none = इस ब्राउज़र में अभी कोई गेम नहीं है।
just-now = अभी-अभी
minutes-ago = { $count } मिनट पहले
hours-ago = { $count } घंटे पहले
days-ago = { $count } दिन पहले
record-heading = कंप्यूटर के साथ राउंड
record-won = जीत
record-lost = हार
listed-your-move = आपकी बारी
listed-waiting = दोस्त का इंतज़ार
forget-label = { versus } को इस लिस्ट से हटाएँ
forget-effect = मैच इस लिस्ट से हट जाएगा, पर अपने लिंक पर मिलता रहेगा।
forget-confirm = हटाएँ
lobby-promise = न अकाउंट, न विज्ञापन, न टाइमर।

code-label = कोड या लिंक से जुड़ें
code-example = K7MQ-4XWD-2HNP
code-submit = जाएँ
find-heading = खेल में जुड़ें
find-help = टूर्नामेंट के कोड में कुल 6 अक्षर और अंक होते हैं, और रूम के कोड में 12। चाहें तो पूरा लिंक पेस्ट कर दें।


## A private link

resume-title = यहाँ जारी रखें
resume-preview-title = ज़ीरो-काटा का प्राइवेट लिंक
resume-preview = इसे उस डिवाइस पर खोलें जिस पर खेलना है।
resume-heading = इस डिवाइस पर जारी रखें?
resume-one-seat = इससे { versus } मैच में { $name } की सीट इस डिवाइस पर आ जाएगी।
resume-both-seats = इससे { versus } मैच की दोनों सीटें इस डिवाइस पर आ जाएँगी।
resume-effect = फिर पुराने डिवाइस पर मैच सिर्फ़ देखा जा सकेगा, और यह लिंक काम नहीं करेगा।
resume-own = यह सीट पहले से इसी डिवाइस पर है। लिंक दूसरे डिवाइस पर खोलें।
resume-opponents = यह { $name } का प्राइवेट लिंक है, और दूसरी सीट आपकी है। दोनों सीटें आपकी हो जाएँगी, और { $name } को सिर्फ़ देखने को मिलेगा।
resume-confirm = यहाँ जारी रखें
resume-decline = सिर्फ़ देखें
resume-cancel = जैसा है, वैसा रहने दें


## A room: title and link preview

title-invited = आपको बुलाया गया है
title-your-turn = आपकी बारी
title-turn-of = { $name } की बारी
title-round-over = राउंड खत्म
title-match-over = मैच खत्म
invitation-preview-title = { $name } ने आपको ज़ीरो-काटा खेलने बुलाया है
invitation-preview-unnamed = आपको ज़ीरो-काटा खेलने का बुलावा आया है
invitation-preview = { settings }। लिंक खोलें और “{ join }” दबाएँ। अकाउंट की ज़रूरत नहीं।
turn-preview-title = अब { $name } की बारी है
turn-preview = ज़ीरो-काटा, { versus }। आगे खेलने के लिए लिंक खोलें।
match-preview-title = ज़ीरो-काटा: { versus }
match-preview = { settings }। देखने के लिए लिंक खोलें। अकाउंट की ज़रूरत नहीं।


## A room: above the board

score-label = , { $mark }, स्कोर
tag-you = आप
tag-away = दूर
tag-open = खाली
level-tag = { $level ->
    [easy] आसान
   *[medium] मीडियम
    [tough] मुश्किल
    [hard] उस्ताद
}
step-tag = लेवल { $number }
round-number = राउंड { $number }
draw-count = { $count } ड्रॉ

your-turn = आपकी बारी<spoken>, निशान { $mark }</spoken>
turn-of = { $name } की बारी<spoken>, निशान { $mark }</spoken>
you-win = आपकी जीत!
wins = { $name } की जीत!
you-win-match = आपने मैच जीत लिया!
wins-match = { $name } ने मैच जीता!
a-draw = ड्रॉ हो गया
stalemate = अटकी बाज़ी

you-miscounted = गोटी हट गई, आपकी लाइन नहीं बनी।
miscounted = गोटी हट गई, { $name } की लाइन नहीं बनी।
hint-unseated = अब यहाँ आपकी सीट नहीं है।
hint-invited = आपको बुलाया गया है। नीचे जाकर जुड़ें।
hint-tap-to-join = किसी खाने में चाल चलकर जुड़ें।
hint-freed = यह { $name } की सीट थी। नीचे जाकर जुड़ें।
hint-predecessor = { $name } की सीट और स्कोर अब आपके हैं।
hint-watching = आप दर्शक हैं।
hint-waiting = दोस्त का इंतज़ार है। नीचे का लिंक भेजें।
hint-guest-gone = { $name } की सीट खाली है। किसी को बुलाएँ।
hint-ring = घेरे वाली गोटी इस चाल में हट जाएगी।
hint-helper-win = हेल्पर को जीत वाला खाना मिल गया है।
hint-helper-block = हेल्पर की सलाह: उस खाने में लाइन रोकें।
hint-helper-board = हेल्पर की सलाह: वहाँ छोटा बोर्ड जीतें।
hint-helper-danger = ध्यान दें: हाइलाइट वाले खाने से हार होगी।
hint-away = विरोधी का कनेक्शन नहीं है।
resigned = { $name } ने हार मान ली।
settings = { $target } पॉइंट का मैच, { variant } नियम

tap-occupied = किसी खाली खाने में चलें।
tap-round-over = राउंड खत्म हो चुका है।
tap-astray = इससे पहले ही कुछ और हो गया।
wait-for-turn = अपनी बारी आने दें।
ringed = यह गोटी आपकी चाल के बाद ही हटेगी।
wait-for-computer = कंप्यूटर की चाल का इंतज़ार करें।

mute = आवाज़ बंद करें
undo = वापस लें
resign = हार मानें
resign-effect = इस राउंड में आपकी हार होगी।
resign-effect-one-phone = जिसकी बारी है, इस राउंड में उसकी हार होगी।
resign-confirm = हाँ, हार मानें
take-back = चाल वापस लें <small>पहले विरोधी से पूछ लें</small>


## A room: a player's own card

card-action = । गोटी चुनें या नाम बदलें
piece-heading = गोटी चुनें
# These also name players, so dog and owl avoid कुत्ता and उल्लू, which are insults.
piece = { $piece ->
   *[cat] बिल्ली
    [dog] डॉगी
    [rabbit] खरगोश
    [fox] लोमड़ी
    [owl] आउल
    [frog] मेंढक
    [otter] ऊदबिलाव
    [fish] मछली
    [star] तारा
    [heart] दिल
    [moon] चाँद
    [sun] सूरज
}
piece-none = X और O
helper = हेल्पर
helper-help = वह खाना दिखाता है जहाँ जीत मिलती है या लाइन रोकना ज़रूरी है। यह सबको दिखता है, और हेल्पर वाले मैच में बैज नहीं मिलता।
helper-is-on = , हेल्पर चालू
done = हो गया


## A room: for a screen reader

say-round = राउंड { $number }, { variant }।
say-taken-back = चाल वापस ली गई।
say-played = { $name } ने { on-square } { $mark } रखा।
say-vanished = { on-square } रखा { $mark } गायब हो गया।
say-your-turn = आपकी बारी, निशान { $mark }।
say-turn-of = { $name } की बारी, निशान { $mark }।
say-doomed = अब { on-square } रखा { $mark } गायब होगा।
say-round-won = { $name } ने { line } बनाकर राउंड जीता।
say-match-won = { $name } ने { line } बनाकर मैच जीता।
say-draw = ड्रॉ हो गया।
say-stalemate = अटकी बाज़ी: 60 चालें हो गईं, लाइन नहीं बनी।
say-score = { $first } { $first-score }, { $second } { $second-score }।
say-unseated = अब आपके पास सीट नहीं है।
say-seat-open = दूसरी सीट खाली है।
say-guest-gone = { $name } अब मैच में नहीं हैं।
say-one-device = दोनों खिलाड़ी इसी डिवाइस पर हैं।
say-here = { $name } अब यहाँ हैं।
say-away = { $name } का कनेक्शन नहीं है।


## A room: results

verdict-won = { $name } की जीत
verdict-drawn = ड्रॉ
verdict-stalemate = अटकी बाज़ी
round-result = राउंड { $number }: { $verdict }
round-link = राउंड { $number }<spoken>: { $verdict }</spoken>
last-round = <small>पिछला राउंड:</small> { $verdict }
last-match = <small>पिछला मैच:</small> { $verdict }
ended-in-line = चाल { $number } पर तीन की लाइन बनी।
ended-full = बोर्ड भर गया, लाइन नहीं बनी।
ended-long = 60 चालें हो गईं, इसलिए ड्रॉ।
takebacks-used = { $count } बार चाल वापस ली गई।
review = रिव्यू
next-round = अगला राउंड
next-round-in = { $variant ->
   *[classic] फिर से क्लासिक
    [vanish] छूमंतर आज़माएँ
    [ultimate] अल्टीमेट आज़माएँ
}
rematch = एक और मैच
next-level = अब { level-choice } आज़माएँ
next-step = अब लेवल { $number } आज़माएँ
classic-mastered = उस्ताद से तीन ड्रॉ करने पर बैज मिलता है! क्लासिक में इससे अच्छा नतीजा हो ही नहीं सकता। छूमंतर में जीत हो सकती है।
find-better-move = बेहतर चाल ढूँढें
find-the-finish = जीत की आखिरी चालें खुद चलें
rematch-in = अब { variant } खेलें
total-score = स्कोर
total-slips = चूक
total-takebacks = चाल वापसी
total-draws = ड्रॉ
review-a-round = किसी राउंड का रिव्यू देखें
matches-won = <small>जीते हुए मैच</small> { $first }: { $first-score }, { $second }: { $second-score }
result-shared = ज़ीरो-काटा: { $first }: { $first-score }, { $second }: { $second-score }। देखें, राउंड कैसा रहा:


## A room: seats and sharing

invites-you = { $name } ने आपको खेलने बुलाया है
join-again = अब आपके पास सीट नहीं है। फिर से जुड़ें?
your-name = आपका नाम
known-names = हाल के नाम
are-you = क्या आप { $name } हैं?
yes = हाँ
name-if-not = अगर नहीं, तो आपका नाम
join = जुड़ें
unseated-heading = अब आपके पास सीट नहीं है
unseated-host = आपकी सीट दूसरे डिवाइस पर चली गई है। उसे वापस लाने के लिए वहाँ “{ private-heading }” दबाएँ।
unseated-guest = आपकी सीट खाली कर दी गई है या दूसरे डिवाइस पर चली गई है। मैच अब भी देखा जा सकता है।
watching-heading = आप दर्शक हैं
are-you-host = अगर आप { $name } हैं, तो यह लिंक उसी ब्राउज़र में खोलें जिसमें खेल शुरू किया था।
are-you-player = अगर इनमें से एक आप हैं, तो यह लिंक उसी ब्राउज़र में खोलें जिसमें खेल शुरू किया था, या अपना प्राइवेट लिंक यहाँ खोलें।
watching-one-phone = यह मैच एक फ़ोन पर चल रहा है। इसमें जुड़ना हो, तो { $name } से मेन्यू में “{ play-on-two }” दबाने को कहें।
watching-full = दोनों सीटें { $first } और { $second } ने ले ली हैं।
watching-computer = { $name } का मैच कंप्यूटर से चल रहा है।
start-own-game = अपना गेम शुरू करें

ask-name = बुलावा किसका है? अपना नाम लिखें।
skip = रहने दें
invite-heading = दोस्त को बुलाएँ
share-heading = यह रूम शेयर करें
show-qr = QR कोड
qr-code = रूम के लिंक का QR कोड
share = शेयर करें
copy = कॉपी करें
copy-link = लिंक कॉपी करें
copied = कॉपी हो गया
room-code = रूम का कोड
link-is-local = यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है। किसी को फ़ोन पर खेलने बुलाना हो, तो गेम localhost की जगह इस कंप्यूटर के नेटवर्क वाले पते पर शुरू करें, जैसे 192.168.1.7।
play-on-one = इसी एक डिवाइस पर खेलें
is-it-still = क्या दूसरी सीट पर अब भी { $name } हैं?
someone-else = नहीं, कोई और
play-on-two = दो डिवाइस पर खेलें
play-on-two-effect = { $name } की सीट खाली हो जाएगी, और आपको भेजने के लिए लिंक मिलेगा। स्कोर वही रहेगा।
play-on-two-confirm = हाँ, सीट खाली करें
menu = मेन्यू
face-to-face = आमने-सामने
face-to-face-help = जब डिवाइस आप दोनों के बीच मेज़ पर रखा हो। ऊपर का हिस्सा दूसरे खिलाड़ी की ओर घूम जाता है।
rename = सेव करें
nudge = { $name } को उनकी बारी याद दिलाएँ
nudge-text = { $name }, ज़ीरो-काटा में आपकी बारी है!
nudge-result = { $name } को नतीजा बताएँ
nudge-result-text = { $name }, हमारा ज़ीरो-काटा का राउंड पूरा हुआ!
go-to-next-game = अगला गेम
reopen-heading = दूसरी सीट खाली करें
reopen-effect = { $name } की सीट चली जाएगी। फिर किसी को भी बुलाएँ, या इसी एक डिवाइस पर खेलें।
reopen-confirm = हाँ, सीट खाली करें
leave-heading = यह मैच छोड़ें
leave-effect = स्कोर वही रहेगा, और जिसके पास भी लिंक है, उसे आपकी सीट मिल सकती है।
leave-confirm = हाँ, छोड़ें
private-heading = दूसरे डिवाइस पर जाएँ
private-help = यह प्राइवेट लिंक वहाँ खोलें, या इंस्टॉल किए हुए ऐप की लॉबी में पेस्ट करें। जिसके पास भी यह लिंक हो, उसे आपकी सीट मिल सकती है।
private-is-local = दूसरे डिवाइस पर localhost की जगह इस कंप्यूटर का नेटवर्क वाला पता लिखें।
copy-private-link = प्राइवेट लिंक कॉपी करें

cookies-notice = लगता है कुकी बंद हैं। नीचे देखें।
cookies-heading = लगता है कुकी बंद हैं
cookies-help = गेम आपकी सीट को कुकी से पहचानता है, और इस ब्राउज़र ने कोई कुकी नहीं लौटाई। इस साइट के लिए कुकी चालू करें, या दूसरा ब्राउज़र इस्तेमाल करें। तब तक मैच सिर्फ़ देखा जा सकता है।
follow-again = अपडेट फिर चालू करें
pause-updates = ऑटो अपडेट रोकें

kept = आखिरी बदलाव के बाद यह रूम { $time } तक रखा जाता है।
kept-in-memory = आखिरी बदलाव के बाद यह रूम { $time } तक रखा जाता है, या फिर सर्वर रीस्टार्ट होने तक।
days = { $count } दिन
hours = { $count } घंटे
minutes = { $count } मिनट
seconds = { $count } सेकंड


## A room: its script

reconnecting = फिर से कनेक्ट हो रहा है…
connected = कनेक्ट हो गया।
no-answer = अभी जवाब नहीं आया। कोशिश जारी है…
taps-wait = रुकें, पिछले टैप का जवाब अभी नहीं आया।
not-delivered = भेजा नहीं जा सका। फिर कोशिश करें।
taps-dropped = बाद के टैप नहीं गिने गए।
link-copied = लिंक कॉपी हो गया।
signed-out = साइन आउट हो गया? टैप से रीलोड करें।


## With no connection

ready-offline = ऑफ़लाइन खेलने के लिए तैयार
lobby-offline = आप ऑफ़लाइन हैं, पर इस डिवाइस पर गेम चलेगा।
lobby-online = कनेक्शन वापस आ गया।
opponent-link-offline = दोस्त <small>कनेक्शन चाहिए</small>
listed-on-device = { $caption } · इस डिवाइस पर
forget-effect-on-device = यह मैच सिर्फ़ इसी डिवाइस पर है, इसलिए पूरी तरह मिट जाएगा।
hint-on-device = इस डिवाइस पर: { $target } पॉइंट का मैच, { variant }
kept-on-device = यह मैच सिर्फ़ इसी डिवाइस पर सेव है, इसलिए शेयर नहीं हो सकता।
playing-offline = आप ऑफ़लाइन खेल रहे हैं
kept-apart = सर्वर यह मैच वापस नहीं ले सका, इसलिए अब यह सिर्फ़ इसी डिवाइस पर सेव है।
unreachable-heading = कनेक्शन नहीं है
unreachable = गेम का सर्वर जवाब नहीं दे रहा। जवाब आते ही यह पेज अपने आप चल पड़ेगा।
needs-connection = दूसरे डिवाइस पर दोस्त के साथ खेलने के लिए कनेक्शन चाहिए।
not-on-device-heading = इस डिवाइस पर नहीं है
not-on-device = ऑफ़लाइन मैच उसी डिवाइस पर रहते हैं जिस पर खेले गए थे। अगर यह वही डिवाइस है और मैच हटाया नहीं गया है, तो पेज रीलोड करें।
cannot-keep = इस डिवाइस पर मैच सेव नहीं हो सकते: इसकी स्टोरेज भर गई है, बंद है या पढ़ी नहीं जा रही।
crashed = गेम में ही कोई गड़बड़ी हुई, इसलिए कुछ नहीं बदला। फिर कोशिश करें।


## Puzzles

puzzles = पहेलियाँ
puzzles-preview = ज़ीरो-काटा की पहेलियाँ: रोज़ एक नई, और जी भरकर प्रैक्टिस
daily-heading = आज की पहेली
daily-ultimate = { daily-heading }: { rules-ultimate-heading }
daily-solved = हल हो गई। कल नई पहेली आएगी।
daily-play = पहेली खोलें
daily-help = सोमवार की पहेली सबसे आसान होती है, और रविवार की सबसे मुश्किल।
weekday = { $weekday ->
   *[0] सोम
    [1] मंगल
    [2] बुध
    [3] गुरु
    [4] शुक्र
    [5] शनि
    [6] रवि
}
today = आज
calendar-date = { $day } { $month ->
   *[1] जनवरी
    [2] फ़रवरी
    [3] मार्च
    [4] अप्रैल
    [5] मई
    [6] जून
    [7] जुलाई
    [8] अगस्त
    [9] सितंबर
    [10] अक्टूबर
    [11] नवंबर
    [12] दिसंबर
} { $year }
day-solved = { $caption }<spoken>, हल हो गई</spoken>
day-helped = { $caption }<spoken>, मदद से हल हुई</spoken>
count-clean = <b>{ $count }</b> बिना मदद के हल
count-helped = <b>{ $count }</b> मदद से हल
practice-heading = प्रैक्टिस
practice-help = रंग भरा बटन आपका लेवल है। बिना मदद के हल करने पर लेवल बढ़ता है, और गलती होने पर घटता है।
practice-variant = { variant-summary }: इतनी चालों में जीतें…
practice-length = <spoken>{ variant-summary }: जीत के लिए चालों की गिनती </spoken>{ $count }
mistakes-heading = आपकी अपनी गलतियाँ
mistakes-help = राउंड में हार हो या जीत हाथ से निकल जाए, तो “{ find-better-move }” दबाएँ। पिछली 20 गलतियाँ हल होने तक इस डिवाइस पर रहती हैं। { rules-ultimate-heading } के रिव्यू में “{ try-again }” पर टैप करें। उनमें से पाँच रखी जाती हैं।
clear-mistakes = ये गलतियाँ मिटाएँ
clear-mistakes-effect = ये इस लिस्ट से हमेशा के लिए हट जाएँगी।
progress-heading = इस डिवाइस को क्या याद है
progress-kept = एक कुकी में ये बातें रहती हैं: आपने कौन-सी पहेलियाँ हल कीं, प्रैक्टिस में आपके लेवल क्या हैं, कौन-सी गलतियाँ हल करनी बाकी हैं और आपको कौन-से बैज मिले। सर्वर पर इनमें से कुछ भी सेव नहीं होता। यही कुकी कंप्यूटर के साथ आपके राउंड भी गिनती है।
clear-confirm = सब मिटाएँ

puzzle-heading = पहेली <small>{ variant }</small>
puzzle-of-day = रोज़ की पहेली <small>{ $date }, { variant }</small>
puzzle-of-your-own = टर्निंग पॉइंट <small>{ variant }</small>
all-puzzles = सभी पहेलियाँ
challenge-win = { $mark } लेकर { in-moves } जीतकर दिखाएँ!
challenge-draw = { $mark } लेकर ड्रॉ कराकर दिखाएँ!
puzzle-preview = { variant } नियमों वाली ज़ीरो-काटा की पहेली। लिंक खोलें और टैप करके अपनी चाल चलें।
goal-win = { $mark } लेकर { in-moves } जीतें
goal-draw = { $mark } लेकर ड्रॉ कराएँ
goal-better = { $mark } की अच्छी चाल ढूँढें
puzzle-solved = हल हो गई!
puzzle-told = यही हल है
puzzle-wrong = यह चाल नहीं
puzzle-help = “3 चालों में जीतें” यानी आपकी चाल, उसका जवाब, और फिर आपकी जीत वाली चाल। सबसे तेज़ जीत ही गिनी जाती है।

puzzle-counting = इस गिनती में आपकी और विरोधी की, दोनों की चालें हैं।
puzzle-one-move = ऐसी चाल ढूँढें जिससे हार न हो।
puzzle-ages = हर गोटी के नीचे जितनी बिंदियाँ, बोर्ड पर उसकी उतनी बारियाँ बाकी।
puzzle-reply = सही! { $mark } ने { on-square } जवाब दिया।
puzzle-answer = सही चाल { on-square } है। अब वहाँ चलें।
solved-win = यही सबसे तेज़ जीत है।
solved-draw = इस चाल से ड्रॉ पक्का है।
told-not-counted = हल दिखाया गया था, इसलिए यह पहेली हल की हुई नहीं गिनी जाएगी।
solved-already = यह पहेली हल हो चुकी है। चाहें तो फिर से खेलें।
wrong-but-wins = जीत तो ऐसे भी होगी, पर { in-moves }। इससे तेज़ तरीका भी है।
wrong-miscounted = उस लाइन में आपकी घेरे वाली गोटी थी, जो हट गई। { $mark } का जवाब: { square }।
wrong-loses-now = { $mark } ने { on-square } जवाब देकर बाज़ी जीत ली।
wrong-loses = { $mark } ने { on-square } जवाब दिया। अब सही चालों से उसकी जीत पक्की है।
wrong-draws = { $mark } ने { on-square } जवाब देकर ड्रॉ पक्का कर लिया।
idea-finish = इसी चाल में आपकी लाइन बन सकती है।
idea-block = विरोधी की लाइन बनने वाली है। पहले उसे रोकें।
idea-defend = विरोधी के लिए पक्की जीत का कोई रास्ता न छोड़ें।
idea-fork = एक साथ दो खतरे बनाएँ।
idea-unstoppable = ऐसी लाइन तैयार करें जो रोकी न जा सके। हटने वाली गोटी कुछ नहीं रोकती।
idea-force = ऐसा खतरा बनाएँ जिसका एक ही जवाब हो।
idea-quiet = इस चाल से अभी खतरा नहीं बनता। सोचें, सबसे पुरानी गोटियाँ हटने पर क्या होगा।
puzzle-any-good = सबसे अच्छी चाल के लगभग बराबर कोई भी चाल चलेगी।
solved-better = यह अच्छी चाल है।
wrong-weaker = इससे मज़बूत चाल मौजूद है।
puzzle-reply-in = सही! { $mark } का जवाब: { place }।
puzzle-answer-in = बल्ब पर चलें: { place }।
wrong-loses-in = इस जवाब से { $mark } की जीत होती है: { place }।
wrong-escapes = { $mark } के इस जवाब के बाद समय रहते जीत नहीं होगी: { place }।
idea-board = यहाँ देखें: { board-name }।
idea-capture = यह चाल एक छोटा बोर्ड जीतती है।
idea-sending = यह चाल कोई बोर्ड नहीं जीतती। सोचें, हर खाना विरोधी को कहाँ भेजता है।

show-hint = हिंट
show-answer = हल दिखाएँ
try-again = फिर कोशिश करें
next-puzzle = अगली पहेली
share-puzzle = यह पहेली शेयर करें
mistake-kept = हल होने तक यह इस डिवाइस पर <a>आपकी पहेलियों के साथ</a> रहेगी।
boast-heading = दोस्त को बताएँ
boast = मैंने { $date } की ज़ीरो-काटा पहेली बिना मदद के हल कर ली: { in-moves } जीत। क्या आपसे होगी?
boast-helped = मैंने { $date } की ज़ीरो-काटा पहेली थोड़ी मदद से हल कर ली: { in-moves } जीत। क्या आपसे बिना मदद के होगी?
boast-date-ultimate = { $date } ({ rules-ultimate-heading })


## The review

review-title = रिव्यू, चाल { $number }
review-preview-title = ज़ीरो-काटा के एक राउंड का रिव्यू
review-preview = एक-एक चाल देखें और जानें कि किस खाने से क्या नतीजा निकलता।
review-heading = रिव्यू <small>{ variant }, चाल { $number } (कुल { $total })</small>
mark-wins = <spoken>{ $mark } </spoken>की जीत
mark-to-move = <spoken>{ $mark } </spoken>की बारी
side = <spoken>{ $mark }: </spoken>{ $name }
round-damaged = इस लिंक का कुछ हिस्सा खराब है, इसलिए बाकी राउंड नहीं दिखाया जा सकता। लिंक फिर से माँगें।
slip-by = { $slip ->
   *[missed-win] चूक: { $name } ने { on-square } जीत का मौका छोड़ा।
    [allowed-win] चूक: { $name } ने { on-square } लाइन नहीं रोकी।
}
turning-here = पिछली चाल टर्निंग पॉइंट थी।
outlook-win = सही खेलने पर { in-moves } { $name } की जीत पक्की है।
outlook-loss = सबसे सही खेलने पर भी { in-moves } { $name } की हार है।
outlook-draw = दोनों सबसे सही खेलें, तो यह ड्रॉ है।
outlook-over = पीछे जाकर देखें कि और क्या हो सकता था।
stepper = राउंड की एक-एक चाल देखें
step-start = शुरुआत
step-back = एक चाल पीछे
step-forward = एक चाल आगे
step-end = आखिर
what-if = ऐसा होता तो?
back-to-round = राउंड पर लौटें

play-on-heading = यहाँ से आगे खेलें
play-on-help = { $mark } लेकर कंप्यूटर के साथ आगे खेलें। उसका लेवल चुनें:

turning-heading = टर्निंग पॉइंट
turning-win-to-loss = चाल { $number } पर { $name } ने { on-square } निशान लगाया, और अपनी जीत { $other } को थमा दी।
turning-win-to-draw = चाल { $number } पर { $name } ने { on-square } निशान लगाया, और पक्की जीत हाथ से निकल गई।
turning-draw-to-loss = चाल { $number } पर { $name } ने { on-square } निशान लगाया, और इससे { $other } को पक्की जीत का रास्ता मिल गया।
better-won-for = { on-square } चलने से { $name } की जीत होती।
better-won = { on-square } चलने से जीत होती।
better-drew = { on-square } चलने से ड्रॉ हो जाता।
turning-show = वह पल दिखाएँ
no-turning-heading = कोई टर्निंग पॉइंट नहीं
no-turning-won = किसी ने ड्रॉ या जीत का मौका नहीं गँवाया। X के पास पहली चाल से ही पक्की जीत का रास्ता था।
no-turning-drawn = किसी ने ड्रॉ या जीत का मौका नहीं गँवाया। दोनों ने बढ़िया खेला।
no-turning-given = जिस पोज़िशन से खेल शुरू हुआ, उसके बाद किसी ने ड्रॉ या जीत का मौका नहीं गँवाया।
no-turning-yet-heading = अभी कोई टर्निंग पॉइंट नहीं
no-turning-yet = अभी तक किसी ने कुछ नहीं गँवाया। किसी खाने पर टैप करके चाल आज़माएँ।

moves-heading = चालें
listed-move = <spoken>{ $mark }, </spoken>{ square }
listed-turning-point = टर्निंग पॉइंट
listed-slip-tag = चूक
listed-slip = { $slip ->
   *[missed-win] चूक: { on-square } जीत का मौका छोड़ा
    [allowed-win] चूक: { on-square } रोकना था
}
share-position = यह पोज़िशन शेयर करें
share-position-help = यह लिंक हमेशा चलेगा, और किसी रूम में नहीं ले जाता।
review-help = हर खाली खाना बताता है कि वहाँ चलने के बाद दोनों सबसे सही खेलें, तो जिसकी बारी है उसके लिए राउंड का नतीजा क्या होगा। “जीत 3 चालों में” की गिनती में दोनों की चालें शामिल हैं।


## Refusals

refused-spent-token = वह प्राइवेट लिंक अब नहीं चलता।
refused-not-seated = इस रूम में आपकी सीट नहीं है।
refused-stale = खेल आगे बढ़ चुका था। फिर से देखें।
refused-round-over = यह राउंड खत्म हो चुका है।
refused-not-your-turn = अभी आपकी बारी नहीं है।
refused-occupied = वह खाना खाली नहीं है।
refused-too-late = चाल वापस लेने का समय निकल गया।
refused-nothing-to-undo = वापस लेने को आपकी कोई चाल नहीं है।
refused-round-not-over = यह राउंड अभी खत्म नहीं हुआ।
refused-match-over = मैच खत्म हो गया। एक और मैच खेलें।
refused-match-not-over = मैच अभी खत्म नहीं हुआ।
refused-room-full = दोनों सीटें भरी हैं। चाहें तो मैच देखें।
refused-computer-seat = कंप्यूटर की सीट उसी की रहेगी।
refused-piece-taken = यह गोटी विरोधी के पास है।
refused-two-devices = दो डिवाइस वाले मैच में हेल्पर नहीं होता।


## Problems

cross-site-heading = यह यहाँ से नहीं आया
cross-site = वह फ़ॉर्म किसी दूसरी साइट से आया था, इसलिए नहीं लिया गया।
too-large-heading = डेटा बहुत ज़्यादा है
too-large = यहाँ के फ़ॉर्म में इतना सब नहीं आ सकता।
too-slow-heading = बहुत देर लग गई
too-slow = फ़ॉर्म पहुँचने में बहुत देर लगी। फिर कोशिश करें।
rate-limited-heading = ज़रा धीरे
rate-limited = एक साथ बहुत कुछ हो गया। थोड़ा रुककर फिर कोशिश करें।
no-room-heading = ऐसा कोई रूम नहीं
no-room = इस कोड का कोई रूम नहीं है। शायद कोड गलत लिखा गया है, या रूम का समय खत्म हो गया है।
incomplete-heading = कुछ हिस्सा छूट गया है
incomplete = यह लिंक या कोड अधूरा है। उसे पूरा कॉपी करें, या फिर से माँगें।
no-page-heading = यहाँ कुछ नहीं है
no-page = इस पते पर कोई पेज नहीं है।
wrong-method = इस पते पर इस तरह की रिक्वेस्ट नहीं चलती।
already-resumed-heading = आपके पास सीट है
already-resumed = वह प्राइवेट लिंक इस्तेमाल हो चुका है, और इस डिवाइस के पास पहले से सीट है।
no-cookie-heading = कुकी बंद हैं
no-cookie = सीट के लिए कुकी चाहिए, और इस ब्राउज़र ने कोई कुकी नहीं भेजी। यहाँ कुकी चालू करें, या दूसरा ब्राउज़र इस्तेमाल करें।

unavailable-heading = माफ़ करें, अभी नहीं हो पाएगा
busy = सर्वर बहुत बिज़ी है। थोड़ा रुककर फिर कोशिश करें।
full = सर्वर पर नए रूम के लिए जगह नहीं है। बाद में कोशिश करें।
cannot-save = सर्वर अभी सेव नहीं कर पा रहा, इसलिए कुछ नहीं बदला।
save-uncertain = सर्वर पक्का नहीं कर पाया कि यह सेव हुआ या नहीं। फिर कोशिश करने से पहले गेम देख लें।
cannot-load = सर्वर यह रूम नहीं पढ़ पाया। बाद में कोशिश करें।

failed-heading = यह नहीं हो पाया
cut-off = फ़ॉर्म पूरा नहीं पहुँचा।
link-too-long = इस रूम का लिंक QR कोड के लिए बहुत लंबा है।
damaged-link-heading = यह लिंक खराब है
damaged-link = इसका कुछ हिस्सा छूट गया है या बदल गया है। लिंक फिर से माँगें, या कोई दूसरी पहेली चुनें।
bad-move = { $reason ->
   *[occupied] चाल { $number } ({ $written }) नहीं चली जा सकती: वह खाना खाली नहीं है।
    [round-over] चाल { $number } ({ $written }) नहीं चली जा सकती: राउंड खत्म हो चुका है।
    [not-a-square] चाल { $number } ({ $written }) नहीं चली जा सकती: खानों के नंबर 1 से 9 तक हैं।
}
bad-try = { $reason ->
   *[occupied] कोशिश { $number } ({ $written }) की चाल नहीं चली जा सकती: वह खाना खाली नहीं है।
    [round-over] कोशिश { $number } ({ $written }) की चाल नहीं चली जा सकती: पहेली खत्म हो चुकी है।
    [not-a-square] कोशिश { $number } ({ $written }) की चाल नहीं चली जा सकती: खानों के नंबर 1 से 9 तक हैं।
}
no-puzzle-heading = यहाँ कोई पहेली नहीं है
no-puzzle-finished = वह राउंड खत्म हो चुका है, इसलिए ढूँढने को कोई चाल नहीं बची।
no-puzzle-lost = उस पोज़िशन में जिसकी बारी है, उसकी हार तय है। इसलिए ढूँढने को कोई अच्छी चाल नहीं है।
no-puzzle-unproved = उस पोज़िशन में कोई छोटी पक्की जीत साबित नहीं हो सकी, इसलिए वह पहेली नहीं है।
no-such-length = { variant } पहेलियों के लिए फ़ील्ड "in" में { $number } से { $total } तक का कोई ऑड नंबर होना चाहिए।
name-too-long = { $count ->
    [one] नाम { $count } अक्षर से लंबा नहीं हो सकता।
   *[other] नाम { $count } अक्षरों से लंबा नहीं हो सकता।
}
code-missing = इसके लिए रूम का कोड या लिंक चाहिए।
field-not-form = फ़ील्ड "{ $field }" को { $choices } के रूप में भेजना ज़रूरी है।
field-repeated = फ़ील्ड "{ $field }" को दो बार भेजा गया, अलग-अलग वैल्यू के साथ।
field-not-listed = फ़ील्ड "{ $field }" में इनमें से कोई एक होना चाहिए: { $choices }।
field-not-number = फ़ील्ड "{ $field }" में पूरा नंबर होना चाहिए, बिना दशमलव के।
field-not-date = फ़ील्ड "{ $field }" में तारीख होनी चाहिए, जैसे 2026-12-25।
field-not-square = फ़ील्ड "{ $field }" में 1 से 9 तक का कोई नंबर होना चाहिए।
field-missing = फ़ील्ड "{ $field }" मौजूद नहीं है।
field-needs-computer = फ़ील्ड "{ $field }" सिर्फ़ कंप्यूटर के साथ वाले मैच के लिए है।
field-finished = फ़ील्ड "{ $field }" में दिया राउंड खत्म हो चुका है, उसे आगे नहीं खेला जा सकता।
field-illegal = फ़ील्ड "{ $field }" में दी गई चाल वहाँ नहीं चली जा सकती।


## Ultimate

board-name = { $board ->
    [top-left] ऊपर का बायाँ बोर्ड
    [top-middle] ऊपर बीच का बोर्ड
    [top-right] ऊपर का दायाँ बोर्ड
    [middle-left] बाईं ओर बीच का बोर्ड
   *[centre] सेंटर का बोर्ड
    [middle-right] दाईं ओर बीच का बोर्ड
    [bottom-left] नीचे का बायाँ बोर्ड
    [bottom-middle] नीचे बीच का बोर्ड
    [bottom-right] नीचे का दायाँ बोर्ड
}
place = { board-name }, { square }

board-playable = { board-name }, यहाँ चाल चलें
board-won = { board-name }, { $mark } ने जीता
board-drawn = { board-name }, ड्रॉ
square-frees = { square-empty }, इससे विरोधी को बोर्ड चुनने की छूट मिलेगी

ultimate-length = अल्टीमेट का एक राउंड करीब दस मिनट चलता है, इसलिए 1 पॉइंट का मैच आज़माएँ।
hint-opening = आपकी चाल से विरोधी का बोर्ड तय होगा।
hint-sending = चाल जिस खाने में, अगला बोर्ड उसी जगह का।
hint-sent = अगली चाल: { board-name }।
hint-anywhere = अगली चाल: कोई भी खुला बोर्ड।
refused-wrong-board = अभी उस बोर्ड में चाल नहीं चली जा सकती।

say-played-in = { $name } ने { $mark } रखा: { place }।
say-board-won = { $mark } ने { board-name } जीता।
say-board-drawn = { board-name } ड्रॉ हो गया।
ended-closed = सारे बोर्ड बंद हो गए, लाइन नहीं बनी।

rules-ultimate-heading = अल्टीमेट
rules-ultimate = नौ छोटे बोर्ड मिलकर एक बड़ा बोर्ड बनाते हैं। आपके तीन निशान एक लाइन में आ गए, तो छोटा बोर्ड आपका। आपके तीन छोटे बोर्ड एक लाइन में आ गए, तो राउंड आपका। X की पहली चाल कहीं भी हो सकती है। उसके बाद, आपकी चाल जिस खाने में हो, विरोधी को उसी जगह वाले बोर्ड में चलना होता है।
rules-ultimate-sent = X ने ऊपर के दाएँ खाने में चाल चली, इसलिए O को ऊपर के दाएँ बोर्ड में चलना होगा।
rules-ultimate-closed = कोई बोर्ड जीत लिया जाए या भर जाए, तो वह बंद हो जाता है। जिसे बंद बोर्ड में भेजा जाए, उसे किसी भी खुले बोर्ड में चलने की छूट है। जो बोर्ड बिना लाइन बने भर जाए, वह किसी का नहीं होता। सारे बोर्ड बंद हो जाएँ और लाइन न बने, तो राउंड ड्रॉ है, चाहे ज़्यादा बोर्ड किसी के भी पास हों।
rules-ultimate-free = पिछली चाल जिस बोर्ड में भेजती है, वह जीता जा चुका है। इसलिए अगली चाल किसी भी खुले बोर्ड में चली जा सकती है।
rules-ultimate-won = एक लाइन में तीन बोर्ड, यानी राउंड में जीत।
rules-ultimate-keyboard = कीबोर्ड पर खाने का नंबर दबाएँ। जब बोर्ड चुनने की छूट हो, तो पहले बोर्ड का नंबर दबाएँ। Esc दबाने से चुना हुआ बोर्ड रद्द हो जाता है।
rules-ultimate-computer = अल्टीमेट को अब तक किसी ने हल नहीं किया है, इसलिए इसमें कंप्यूटर से भी गलती हो सकती है। इसके दस लेवल हैं। शुरू के लेवल एक-दो चाल ही आगे देखते हैं और अंदाज़ा भी गलत लगाते हैं। हर अगला लेवल और आगे तक देखता है, और लेवल 10 को हराना बहुत मुश्किल है।

lesson-sending = हर चाल से दो काम होते हैं: एक खाना आपका होता है, और विरोधी का बोर्ड तय होता है। अक्सर दूसरा काम ज़्यादा मायने रखता है। इन पोज़िशनों में एक को छोड़कर हर खाना विरोधी को वहाँ भेजता है, जहाँ राउंड उसका हो जाएगा।
task-sending = सिर्फ़ एक खाने में चलने से तुरंत हार नहीं होती। उसे ढूँढें।
lesson-sending-title = आपके खाने से विरोधी का बोर्ड तय होता है
lesson-poison-title = भेजने से पहले देख लें
lesson-poison = देखें कि आपकी चाल विरोधी को किस बोर्ड में भेजेगी। वहाँ एक लाइन में विरोधी के दो निशान हों, तो वह बोर्ड तुरंत उसका हो सकता है। इसलिए आम तौर पर किसी और खाने में चलना बेहतर है। बोर्ड जिताने वाला खाना भी ऐसा जाल हो सकता है।
task-poison = सबसे अच्छा खाना ढूँढें जिससे विरोधी कोई बोर्ड न जीत सके।
lesson-free-title = बोर्ड चुनने की छूट एक तोहफ़ा है
lesson-free = आपकी चाल विरोधी को बंद बोर्ड में भेजे, तो उसे कहीं भी चलने की छूट मिल जाती है। यह छूट तभी दें जब बदले में आपको भी कुछ मिले।
task-free = सबसे अच्छा खाना ढूँढें जिससे विरोधी को बोर्ड चुनने की छूट न मिले।
lesson-lines-title = हर बोर्ड की कीमत बराबर नहीं
lesson-lines = सेंटर के बोर्ड से चार लाइनें गुज़रती हैं, कोने वाले से तीन और किनारे वाले से दो। उन बोर्डों के लिए लड़ें जो आपके जीते हुए बोर्डों की लाइन में हैं, और बाकी को जाने दें।
task-lines = वह बोर्ड जीतें जो लाइन बनाने में सबसे ज़्यादा काम आए।
lesson-sacrifice-title = एक बोर्ड छोड़ दें
lesson-sacrifice = कभी-कभी सबसे अच्छा खाना विरोधी को एक बोर्ड जीतने देता है। सोचें कि क्या उस बोर्ड से उसकी लाइन बनेगी, और उसे जिताने वाला खाना आपको कहाँ भेजेगा।
task-sacrifice = वह बोर्ड ढूँढें जो विरोधी के लिए छोड़ा जा सकता है।
lesson-counting-title = अंत की चालें गिनें
lesson-counting = जब कम खाने बचें, तो अंदाज़ा लगाना छोड़ दें। वह बोर्ड ढूँढें जो आपको राउंड जिता दे। फिर ऐसा खाना ढूँढें, जिसके बाद हर जवाब आपको वहीं भेजे या चुनने की छूट दे।
lesson-heading = पाठ { $number }: { $title }
puzzle-of-lesson = पाठ { $number } <small>{ $title }</small>
all-lessons = सभी पाठ
learning-heading = { rules-ultimate-heading } सीखें
lessons-done = पूरे हुए पाठ: { $total } में से { $number }

percent = { $percent }%
outlook-estimate = अनुमानित चांस: X { $crosses }, O { $noughts }।
outlook-proved = { $outcome ->
   *[win] पक्का नतीजा: सही खेलने पर { $name } की जीत है।
    [draw] पक्का नतीजा: दोनों सबसे सही खेलें, तो { $name } की न जीत है, न हार।
    [loss] पक्का नतीजा: सबसे सही खेलने पर भी { $name } की हार है।
}
worth-estimate = { square }: { $mark } के लिए करीब { percent }
worth-proved = { $outcome ->
   *[win] { square }: { $mark } के लिए पक्की जीत
    [draw] { square }: { $mark } के लिए पक्का ड्रॉ
    [loss] { square }: { $mark } के लिए पक्की हार
}
slip-in-board = { $slip ->
   *[missed-win] चूक: { $name } ने जीत का मौका छोड़ा ({ place })।
    [allowed-win] चूक: { $name } ने बचने का मौका छोड़ा ({ place })।
}
chances-graph = हर चाल के बाद दोनों खिलाड़ियों के चांस का ग्राफ़, जिसमें हर महँगी चाल पर एक बिंदु है।
costliest-heading = { $name } की सबसे महँगी चालें
costly-move = चाल { $number }: { place }
costly-better = बल्ब बेहतर चाल दिखाता है ({ place })।
costly-reply = सबसे अच्छा जवाब देखें
costly-instead = बेहतर चाल देखें
why-gave-board = इस चाल से { $mark } को { board-name } तुरंत जीतने का मौका मिला।
why-gave-choice = इस चाल से { $mark } को कोई भी बोर्ड चुनने की छूट मिल गई।
why-missed-board = इस चाल ने { board-name } जीतने का मौका छोड़ दिया।
why-missed-block = इस चाल ने { $mark } की लाइन नहीं रोकी ({ board-name })।
why-missed-win = इस चाल से पक्की जीत हाथ से निकल गई।
why-allowed-win = इस चाल के बाद सही चालों से { $mark } की जीत पक्की थी।
why-weaker = एक दूसरी चाल ज़्यादा मज़बूत थी।
none-costly = कोई चाल ज़्यादा महँगी नहीं पड़ी।
chances-help = सबसे अच्छे खानों पर सही का निशान है, और लगभग उतने ही अच्छे खानों पर बिंदु। “?” कमज़ोर है, और “??” बहुत कमज़ोर। किसी खाने पर टैप करके चाल आज़माएँ।
chances-stepping = किसी चाल पर जाने के लिए ग्राफ़ पर टैप करें। “{ what-if }” में आगे बढ़ने पर सबसे अच्छी चाल चली जाती है।

bad-move-board = चाल { $number } ({ $written }) नहीं चली जा सकती: वह गलत बोर्ड में है।
bad-move-pair = चाल { $number } ({ $written }) नहीं चली जा सकती: हर चाल में 1 से 9 तक के दो अंक होते हैं।
field-not-place = फ़ील्ड "{ $field }" में 1 से 9 तक के दो अंक होने चाहिए: पहले बोर्ड का, फिर खाने का।


## Tournaments

tournament = टूर्नामेंट
tournament-invitation = टूर्नामेंट कराएँ <small>क्लास, पार्टी या ऑफ़िस के लिए</small>
tournament-new-heading = टूर्नामेंट कराएँ
tournament-new-lead = स्क्रीन पर एक कोड दिखाएँ। सबको अपने-अपने डिवाइस से जुड़ना है, और हर गेम के बाद नई जोड़ी बनती है।
names-label = नाम
names-typed = अपने <small>खुद लिखे हुए</small>
names-generated = बने-बनाए <small>जैसे ऊदबिलाव 7</small>
minutes-label = समय (मिनट में)
minutes-help = अपनी मर्ज़ी से खत्म करना हो, तो इसे खाली छोड़ दें।
tournament-create = कोड पाएँ
tournament-needs-connection = टूर्नामेंट के लिए कनेक्शन चाहिए।
generated-name = { piece } { $number }
tournament-title = टूर्नामेंट <small>{ variant } नियम</small>
tournament-preview-title = ज़ीरो-काटा के टूर्नामेंट में जुड़ें
tournament-preview = खेलने के लिए लिंक खोलें। अकाउंट की ज़रूरत नहीं।
tournament-listed = अपने टूर्नामेंट में लौटें
tournament-listed-over = आपके टूर्नामेंट के नतीजे

door-address = यह पता खोलें:
door-code = और यह कोड लिखें:
door-locked = दरवाज़ा बंद है, इसलिए नए खिलाड़ियों की एंट्री नहीं हो सकती।
tournament-qr = टूर्नामेंट के लिंक का QR कोड
player-count = { $count } खिलाड़ी
more-players = और { $count } खिलाड़ी
nobody-yet = अभी तक किसी की एंट्री नहीं हुई।
time-left = बचा हुआ समय
standings = रैंकिंग
column-rank = रैंक
column-name = नाम
column-points = पॉइंट
column-wins = जीत
column-draws = ड्रॉ
column-losses = हार
scoring = जीत पर 3 पॉइंट मिलते हैं, और ड्रॉ पर 1।
points = { $count } पॉइंट
live-games = चल रहे गेम
watch-game = { versus } देखें
last-games = आखिरी गेम चल रहे हैं।
podium-heading = विजेता
no-games = कोई गेम पूरा नहीं हुआ।
show-screen = बड़ी स्क्रीन दिखाएँ

tournament-start = शुरू करें
tournament-finish = खत्म करें
end-now = तुरंत खत्म करें
end-now-effect = चल रहे गेम किसी के लिए नहीं गिने जाएँगे।
end-now-confirm = हाँ, खत्म करें
lock-door = दरवाज़ा बंद करें
unlock-door = दरवाज़ा खोलें
manage-players = खिलाड़ी
download-results = नतीजे डाउनलोड करें
run-again = फिर से कराएँ
go-to-next = नए टूर्नामेंट में जाएँ
back-to-tournament = टूर्नामेंट में लौटें
player-name = नाम
remove-player = हटाएँ
remove-player-effect = इस खिलाड़ी का गेम चल रहा हो, तो जीत विरोधी की होगी। चाहें तो बाद में फिर से शामिल कर लें।
removed-heading = हटाए गए खिलाड़ी
restore-player = फिर शामिल करें
join-as-player = खिलाड़ी बनकर जुड़ें
controls-heading = कंट्रोल दूसरे डिवाइस पर ले जाएँ
controls-help = जिसके पास भी यह प्राइवेट लिंक हो, उसे कंट्रोल मिल सकता है। इसलिए इसे प्रोजेक्टर पर न दिखाएँ।
controls-reveal = लिंक और उसका QR कोड दिखाएँ
controls-question = इस डिवाइस पर कंट्रोल लें?
controls-effect = फिर पुराने डिवाइस पर टूर्नामेंट सिर्फ़ देखा जा सकेगा, और यह लिंक काम नहीं करेगा।
controls-confirm = कंट्रोल लें

tournament-join-heading = टूर्नामेंट में जुड़ें
tournament-join-generated = आपको एक नाम दिया जाएगा।
you-are = आपका नाम { $name } है
wait-start = आपकी एंट्री हो गई! आयोजक के शुरू करने की ही देर है।
wait-playing = अगला नंबर आपका है। किसी गेम के खत्म होने का इंतज़ार है…
wait-fair = किसी और विरोधी का इंतज़ार है, ताकि सबको बराबर मौका मिले…
wait-alone = किसी और खिलाड़ी के तैयार होने का इंतज़ार है…
wait-server = सर्वर अभी गेम शुरू नहीं कर पा रहा। कोशिश जारी है…
you-are-resting = आप ब्रेक पर हैं, इसलिए आपकी जोड़ी नहीं बनेगी।
you-were-slow = विरोधी ने उस गेम में जीत का दावा किया, इसलिए आप ब्रेक पर हैं।
you-are-between = एक और गेम हो जाए?
you-are-playing = अपने गेम में जाएँ
next-game = अगला गेम
rest = ब्रेक लें
your-place = { $total } में से रैंक { $number }, { points } के साथ
see-results = नतीजे देखें
your-games = आपके गेम
game-won = { $name } के खिलाफ़ जीत
game-lost = { $name } के खिलाफ़ हार
game-drawn = { $name } के साथ ड्रॉ
game-void = { $name } के साथ गेम अधूरा रहा
tag-playing = खेल में
tag-ready = तैयार
tag-resting = ब्रेक पर

hint-tournament = टूर्नामेंट का गेम, { variant } नियम
hint-hurry = जल्दी चाल चलें, वरना हार हो सकती है।
hint-claimed = { $name } ने चाल में बहुत देर लगा दी।
hint-forfeit = आयोजक ने { $name } को हटा दिया।
hint-void = गेम के बीच ही टूर्नामेंट खत्म हो गया।
no-result = कोई नतीजा नहीं
claim-heading = { $name } की चाल नहीं आई
claim-help = चाहें तो और इंतज़ार करें, या जीत का दावा करें।
claim = जीत का दावा करें

refused-tournament-game = टूर्नामेंट के गेम में यह नहीं हो सकता।
refused-too-early = अभी जीत का दावा नहीं किया जा सकता।
refused-no-clock = जीत का दावा सिर्फ़ टूर्नामेंट में होता है।
refused-not-organiser = यह हक सिर्फ़ आयोजक को है।
refused-not-player = इस टूर्नामेंट में आपकी एंट्री नहीं है।
refused-no-player = ऐसा कोई खिलाड़ी नहीं है।
refused-tournament-full = इस टूर्नामेंट में अब जगह नहीं है।
refused-tournament-over = यह टूर्नामेंट खत्म हो चुका है।
refused-tournament-not-over = यह टूर्नामेंट अभी खत्म नहीं हुआ।
refused-removed = आयोजक ने आपको हटा दिया है।
no-tournament-heading = ऐसा कोई टूर्नामेंट नहीं
no-tournament = इस लिंक पर कोई टूर्नामेंट नहीं है। शायद लिंक गलत लिखा गया है, या टूर्नामेंट पुराना होकर मिट चुका है।
no-pin = इस कोड का कोई खुला टूर्नामेंट नहीं है। शायद कोड गलत लिखा गया है, दरवाज़ा बंद है, या टूर्नामेंट खत्म हो चुका है। अगर यह किसी रूम का कोड है, तो अधूरा है।
field-not-in-range = फ़ील्ड "{ $field }" में { $number } से { $total } तक का कोई पूरा नंबर होना चाहिए।

## A tournament as a lesson

format-label = फ़ॉर्मैट
format-arena = अखाड़ा <small>खेलते रहें</small>
format-all = लीग <small>सबके साथ दो गेम</small>
format-help = पार्टी या बड़ी क्लास के लिए अखाड़ा अच्छा है। लीग में सबका आपस में मुकाबला होता है, जिससे पता चलता है कि कौन अव्वल है। इसमें ज़्यादा से ज़्यादा 24 खिलाड़ी या बॉट हो सकते हैं।
games-left = { $count } गेम बाकी
wait-others = सबके साथ आपके गेम हो चुके हैं। दूसरों के गेम खत्म होने का इंतज़ार है…
cross-table = आमने-सामने के नतीजे
cross-table-help = हर आड़ी लाइन बताती है कि एक खिलाड़ी को हर विरोधी के खिलाफ़ कितने पॉइंट मिले: पहले X लेकर, फिर O लेकर।
rule-card = { $variant ->
   *[classic] एक लाइन में तीन निशान, यानी जीत: लाइन आड़ी हो, खड़ी हो या तिरछी।
    [vanish] आपकी सिर्फ़ तीन गोटियाँ रहती हैं। चौथी रखते ही आपकी सबसे पुरानी गोटी गायब हो जाती है।
    [ultimate] आपकी चाल जिस खाने में हो, विरोधी को उसी जगह वाले बोर्ड में चलना होता है।
}

pause = खेल रोकें
unpause = जारी रखें
paused = आयोजक ने अभी सारे गेम रोक रखे हैं।
organiser-controls = आयोजक के कंट्रोल
finish-effect = कोई नया गेम शुरू नहीं होगा, और यह फ़ैसला बदला नहीं जा सकता। चल रहे गेम फिर भी गिने जाएँगे।
finish-confirm = हाँ, खत्म करें
merge-label = इसी खिलाड़ी की पुरानी एंट्री
merge-effect = नए डिवाइस पर उसी पुरानी एंट्री के नाम और पॉइंट के साथ खेल जारी रहेगा।
merge = दोनों को एक करें
refused-has-played = नई एंट्री से गेम खेला जा चुका है।
add-computer = कंप्यूटर को खिलाड़ी बनाएँ
add-computer-help = लीग में यह सबके साथ खेलता है। अखाड़े में उसके साथ, जिसकी जोड़ी न बनी हो।
controls-qr = प्राइवेट लिंक का QR कोड
delete-heading = यह टूर्नामेंट मिटाएँ
delete-effect = इसके सारे नाम और गेम तुरंत मिट जाएँगे, और वापस नहीं लाए जा सकेंगे। इससे पहले या बाद में चलाए गए टूर्नामेंट अलग से मिटाने होंगे।
delete-confirm = हाँ, मिटाएँ

not-you = आप { $name } नहीं हैं?
not-you-effect = { $name } के सारे पॉइंट बने रहेंगे, और इस डिवाइस पर उसी नाम से फिर खेला जा सकेगा।
back-as = मैं { $name } हूँ

no-points = रैंकिंग में किसी के पास कोई पॉइंट नहीं है।
discuss = गेम पर चर्चा करें
game-count = { $count } गेम
outcomes-heading = किसकी जीत हुई?
outcomes-help = यहाँ सिर्फ़ वही गेम गिने गए हैं जो आखिर तक खेले गए।
mark-won = { $mark } की जीत
perfect-classic = दोनों की हर चाल सही हो, तो हर गेम ड्रॉ होता है।
perfect-vanish = दोनों की हर चाल सही हो, तो X की पहली चाल किनारे पर होती है और जीत हमेशा उसी की होती है।
openings-heading = पहली चाल के हिसाब से नतीजे
openings-help = हर खाना बताता है कि वहाँ से कितने गेम शुरू हुए, और उनका नतीजा क्या रहा।
opening-result = { $caption }: X की जीत, { $first-score }; O की जीत, { $second-score }; ड्रॉ, { $count }।
opening-wins = <small>सही खेल पर:</small> X की जीत
opening-draws = <small>सही खेल पर:</small> ड्रॉ
talking-heading = चर्चा के लायक गेम
talk-comeback = सबसे ज़ोरदार कमबैक
talk-mistake = वह चाल जिससे सबसे ज़्यादा बार हार हुई <small>{ game-count }</small>
talk-missed = हाथ से निकली जीत
talk-quickest = सबसे तेज़ जीत
talk-longest = सबसे लंबा गेम
all-games = सभी गेम
later-games = बाद के गेम
game-number = गेम { $number }
where-to-go = { $mark } को कहाँ चलना चाहिए?
column-game = गेम
column-winner = विजेता
