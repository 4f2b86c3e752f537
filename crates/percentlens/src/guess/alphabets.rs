//! The alphabets that legacy charsets were made for. docs/charsets.md says how they were counted.

use encoding_rs as rs;

use super::language::{Language, Writing};
use super::spelling::{Alphabet, Script};

const fn language(
    script: Script,
    charsets: &'static [(&'static rs::Encoding, u8)],
    letters: &'static str,
    seldom: [&'static str; 4],
    pairs: &'static str,
) -> Language {
    Language { charsets, writing: Writing::Alphabet(Alphabet { script, letters, seldom, pairs }) }
}

#[rustfmt::skip]
pub(super) static ALPHABETIC: [Language; 23] = [
    // French
    language(Script::Latin, &[(&rs::WINDOWS_1252_INIT, 3), (&rs::ISO_8859_15_INIT, 8)],
        "e ainorstu cdlmpé bfghv q jxyè kz wê àâçîô ïû œ", ["èïû", "âçèêîœ", "àâèêîôû", "àçœ"],
        ".à aî aï dé hè hô iè nç oû rê yé à. âc ât ça ço èg èr ée êt ît ôt ût œu"),
    // Spanish
    language(Script::Latin, &[(&rs::WINDOWS_1252_INIT, 3)],
        "ae cinorst dlmpu bgv fhó jqyzáí xéñ kwú", ["ñó", "ñ", "ó", "ñ"],
        "añ eñ fí gú ié ió má pú rá rí ué uí ví yó zó án ía ña ño ó. ón úb úl ún"),
    // German
    language(Script::Latin, &[(&rs::WINDOWS_1252_INIT, 3)],
        "en ahilrst bcdgmou fkpwz väü ö jyß x", ["ß", "äü", "ßöü", "ß"],
        "fä fü hö jä jü kö kü lä mö wä wö wü äu öf üb üc üh"),
    // Portuguese
    language(Script::Latin, &[(&rs::WINDOWS_1252_INIT, 3)],
        "aeo inrst cdlmpu bfgv hãç jqxzáí kyéêóõ wú âô  à", ["ãçõ", "âçõ", "àâú", "ãçõ"],
        ".à aç aí gê lí nç tá tó uê uí ár áv ân ão çã çõ ém ên íc íd ív ór ôn õe"),
    // Italian
    language(Script::Latin, &[(&rs::WINDOWS_1252_INIT, 4)],
        "aeio cnrst dlmpu bfgvz h  qyà kw ò èéìù", ["àìòù", "", "àèéìòù", "àèìòù"],
        "hé rà rò tà à. è. é. ì. ò. ù."),
    // Swedish
    language(Script::Latin, &[(&rs::WINDOWS_1252_INIT, 5)],
        "aer ilnst dgkmo bfhpuväö cjyå  wx   é", ["", "ä", "äö", ""],
        "fö hä hå hö jä vä vå än ör öv"),
    // Danish
    language(Script::Latin, &[(&rs::WINDOWS_1252_INIT, 5)],
        "er adilnst gkmo bfhpuvæ cjyåø  w   é", ["", "æ", "", ""],
        "fø hå hø må på væ år ær øj ør"),
    // Polish
    language(Script::Latin, &[(&rs::ISO_8859_2_INIT, 5), (&rs::WINDOWS_1250_INIT, 6)],
        "a einorz cdklmpstuwy bghjął óćęśż f ń vź", ["óąćęń", "ó", "óąćęńśź", "ć"],
        "ać ał ań dź eń gó gł ią ię ją ję kó oś ró sł tó uż ów ół óż ą. ąc ąd ć. ę. ń. ńc ńs śc śl śm św ść źn żn ży"),
    // Czech
    language(Script::Latin, &[(&rs::WINDOWS_1250_INIT, 5), (&rs::ISO_8859_2_INIT, 6)],
        " aeilnot cdhkmprsuváí bjyzěř éýčšž fgů ú wxň ť óď", ["áéíýěňů", "", "áéíóúýěů", ""],
        ".ú dě jí ké ký mě né ní ný ně př rá tř vá vé vý vě zá é. éh í. íc ím ý. ýc ým če čn ě. ře ři ří ší ů. že ži"),
    // Slovak
    language(Script::Latin, &[(&rs::WINDOWS_1250_INIT, 8), (&rs::ISO_8859_2_INIT, 9)],
        " aeinort cdhklmpsuv bjyzáíý éúčšťž fgľ óô wxäďň  ĺ ŕ", ["áäéíóýĺŕ", "óôĺŕ", "áäéíóôúýĺŕ", "ť"],
        "jú ná né ný vý é. éh ý. ýc ť."),
    // Hungarian
    language(Script::Latin, &[(&rs::WINDOWS_1250_INIT, 7), (&rs::ISO_8859_2_INIT, 8)],
        "e aklnrst dgimozáé bhjpuvy cfíóöüő ú ű w", ["", "áíöü", "áéíöúü", ""],
        "dő ió já kö mű vá vé yá zí zü ár ég ép ér és ít ív ó. ör öv öz új ül ő."),
    // Croatian
    language(Script::Latin, &[(&rs::WINDOWS_1250_INIT, 8), (&rs::ISO_8859_2_INIT, 9)],
        "ai enorst djklmpuv bcgz hčšž fć đ y", ["", "đ", "", "đ"],
        "eć ić uč už čk čn đe šk št že"),
    // Romanian
    language(Script::Latin, &[(&rs::WINDOWS_1250_INIT, 11), (&rs::ISO_8859_2_INIT, 12)],
        "aei clnortu dmpsă bfgvţ hzş jâî kxy w", ["âă", "âî", "", "ţ"],
        ".î mâ nţ tă ză ân în ă. şt ţi"),
    // Turkish
    language(Script::Latin, &[(&rs::WINDOWS_1254_INIT, 5)],
        "ae iklnrı dmostuy bgzüş cfhpvçöğ   j  â", ["ğ", "ö", "", ""],
        ".ç .ö dü gö gü yü yı çı ör öy öz üy üz üş ği ğı ın ıy ız ığ ış şl şm şt"),
    // Lithuanian
    language(Script::Latin, &[(&rs::WINDOWS_1257_INIT, 9)],
        "ai enorstu dklmpv bgjyėšų cąž fzčįū hę", ["ąėęų", "čūž", "ąėęįūų", "č"],
        ".į dž ių ą. či ė. ėj ės šk ų."),
    // Vietnamese
    language(Script::Latin, &[(&rs::WINDOWS_1258_INIT, 12)],
        "n achit eglmoruê\u{301}\u{323} bdkpsvyâôđơư\u{300}\u{309} àáă\u{303} fqwxíóú jéù z è", ["àèêù\u{300}\u{301}\u{303}\u{309}\u{323}", "âăđ", "ă", "đ"],
        ".đ iê yê â\u{301} ê\u{301} ô\u{301} ươ \u{300}n \u{323}c \u{323}n"),
    // Russian
    language(Script::Cased, &[(&rs::WINDOWS_1251_INIT, 3), (&rs::KOI8_R_INIT, 5), (&rs::IBM866_INIT, 8), (&rs::ISO_8859_5_INIT, 10)],
        "о аеилнрст вдкмпу бгзйчыья жхцшю фщ э ё ъ", ["йыь", "щ", "йэё", "ъ"],
        ".б .в .з .к .п .с ая вы го за ия й. ко ль м. ны об ов ог ой по пр ра ск ст ся тв тр ть ую х. ци че ы. ый ых ь. ьн ю. я."),
    // Ukrainian
    language(Script::Cased, &[(&rs::WINDOWS_1251_INIT, 6), (&rs::KOI8_U_INIT, 8)],
        "о авеинрті дклмпсу бгзйчья жхцшюї фє щ   ы", ["иыь", "", "ї", "щ"],
        ".б .в .д .з .м .п .с ал ає го ен ер за и. ий их й. ко ль ня ог ої по пр ст сь ся ти тр ть у. х. ці ь. ьк ю. я. ід ії ї."),
    // Greek
    language(Script::Cased, &[(&rs::WINDOWS_1253_INIT, 6), (&rs::ISO_8859_7_INIT, 7)],
        "α εινορστ άίηκλμπςυ έήγδθφχωόύ βξώ ζ ψ  ϊ", ["ςϊ", "γδθπσχψ", "ήης", "ζξςψ"],
        ".β .δ .κ .μ .π .σ .φ .χ ή. ία αι δι εί ει ευ η. θε ιά ια ικ ιο κή κό μέ μπ ν. ντ οι ου ού πο πρ ς. ση στ τη τρ υν ων ών"),
    // Hebrew
    language(Script::Caseless, &[(&rs::WINDOWS_1255_INIT, 6)],
        "וי בהלמרת אדחםנעפקש גטכןסצ ז ך ףץ", ["ךםןףץ", "כמנפצ", "", ""],
        ".ב .ה .ל .מ .ש בע בר גד די ה. ון ות זר חז טי טר ים ין ך. כל כנ ם. מס מע מצ מש ן. נו ני סט סי ספ עצ ף. פר ץ. צי קר רג ת."),
    // Arabic
    language(Script::Caseless, &[(&rs::WINDOWS_1256_INIT, 5), (&rs::ISO_8859_6_INIT, 11)],
        "ال ترمنوي بةدسعقه أجحشصفك إخزضط ءئثذظغى  آؤ", ["ءؤئةى", "إ", "", ""],
        ".أ .إ .ا .ب .و ء. أخ أس أن اء ائ ال ة. تح ته حد دة دي رة رك ري ست سي شر عد في قد لأ لإ لم مس ن. نظ ه. ها هم ون ى. ية ين"),
    // Persian
    language(Script::Caseless, &[(&rs::WINDOWS_1256_INIT, 8)],
        "اي تدرمنهو بسشلک جخزعفقگ آحصطپ ضغچ ئثذظك ژ  ءأى ؤ", ["ؤئ", "آؤئ", "", ""],
        ".آ .ب .م .پ .ک ان خو ست ه. ي."),
    // Thai
    language(Script::Caseless, &[(&rs::WINDOWS_874_INIT, 5)],
        " กมรอา่ งดตนบยลัีเแ้ ขคจชทปพวสหะิืใไ ถฟำุู็์ ซณผโ ญธึ ภษ ฉฐศๆ ฏฝ ฮ๊", ["งญฏณษะัาำิีึืุูๆ็่้๊์", "ฉชฐทผฝภหฮัึืูเไ๊", "", ""],
        ".เ .ไ กจ กา ขอ ข้ ง. ชื ตั ที ป็ ผิ พก ฟ้ ม่ รถ ระ สำ อง ับ าม าย าร ำห ิด ี่ ือ ื่ ูล เก เป แพ แฟ ใช ใน ได ไม ่อ ่า ้อ"),
];
