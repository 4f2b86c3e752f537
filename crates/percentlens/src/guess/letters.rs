//! The letters of each language.
//! Written by `npm run charsets`, from the word lists that docs/charsets.md credits.

use super::spelling::{Alphabet, Script};

#[rustfmt::skip]
pub(super) const FRENCH: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "e ainorstu cdlmpé bfghv q jxyè kz wê âçîô àïû œ ëù",
    seldom: ["èëïùû", "âçèêîœ", "àâèêëîôùû", "àçù"],
    pairs: "aî dé iè rê èr ée êt",
};

#[rustfmt::skip]
pub(super) const SPANISH: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "ae cinorst dlmpu bgv fhó jqyzáí xéñ kwú    ü",
    seldom: ["ñó", "ñ", "ó", "ñ"],
    pairs: "añ eñ ió má rá rí án ía ña ño ón",
};

#[rustfmt::skip]
pub(super) const GERMAN: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "en ahilrst bcdgmou fkpwz väü ö jy xß q   é",
    seldom: ["ßé", "äöü", "éöü", ""],
    pairs: "fä fü hö kü lä uß wä ße äu ör üb üc üh",
};

#[rustfmt::skip]
pub(super) const PORTUGUESE: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "aeo inrst cdlmpu bfghv ãç jqxzáí kwyéêóõ ú âô  à ü",
    seldom: ["ãçõ", "âçõ", "àâú", "ãçõ"],
    pairs: "aç lí nç tó uí ár áv ân ão çã çõ ên íc íd ív ór õe",
};

#[rustfmt::skip]
pub(super) const ITALIAN: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "aeio cnrst dlmpu bfgvz h  kqyà wò jx èéì ù",
    seldom: ["àìòù", "", "àèìòù", "àòù"],
    pairs: "rà tà à. ò.",
};

#[rustfmt::skip]
pub(super) const SWEDISH: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "aer ilnst dgkmo bfhpuväö cjyå  wx  z qé",
    seldom: ["é", "ä", "äö", ""],
    pairs: "fö hä hå hö jä jö på vä vå öj ör öv",
};

#[rustfmt::skip]
pub(super) const DANISH: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "er adilnst gkmo bfhpuvæ cjyåø  w  xz é q",
    seldom: ["", "æ", "", ""],
    pairs: "fø hå hø jæ må på væ åb åe ær øb øj ør",
};

#[rustfmt::skip]
pub(super) const POLISH: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "a einorz cdklmpstuwy bghjął óćęśż f ń vź  x  q",
    seldom: ["óąćęń", "ó", "óąćęńśź", ""],
    pairs: "ać ał ań eń gó gł ią ię ją ję oń oś ró sł tó uż yć ów ół óż ą. ąc ąd ć. ęd ń. ńc ńs śc śl śm św ść żn ży",
};

#[rustfmt::skip]
pub(super) const CZECH: Alphabet = Alphabet {
    script: Script::Latin,
    letters: " aeilnot cdhkmprsuváí bjyzěř éýčšž fgů ú wxň ť óď  q",
    seldom: ["áéíýěňů", "", "áéíóúýěů", ""],
    pairs: ".ú dě jí jš ké ký mě né ní ný ně př rů rž tř uš už vé vý vě vš é. éh ém íc ím ýc ým čk čn ěj ěž ře ři ří šk šl št ší ům žd ži žn",
};

#[rustfmt::skip]
pub(super) const SLOVAK: Alphabet = Alphabet {
    script: Script::Latin,
    letters: " aeinort cdhklmpsuv bjyzáíý éúčšťž fgľ óô wxäďň  ĺ ŕ q",
    seldom: ["áäéíóýĺŕ", "óôĺŕ", "áäéíóôúýĺŕ", ""],
    pairs: ".ú ať eľ iá iť jú jš ké ký ná né ní ný pô sť už vä vý vš zá ác é. éh íc ím ón úc úč ýc ým čk čn čí ľa ľn ľu ňa šk šp št ší ť. ži žn ží",
};

#[rustfmt::skip]
pub(super) const HUNGARIAN: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "e aklnrst dgimozáé bhjpuvy cfíóöüő ú ű w x   q",
    seldom: ["", "áíöü", "áéíöúü", ""],
    pairs: ".ú dő fő hí iá ió já kö mű pí vá vé yá yé zí zü ég ép ít ív ó. ör öv öz új ül ő. ű.",
};

#[rustfmt::skip]
pub(super) const CROATIAN: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "ai enorst djklmpuv bcgz hčšž fć đ y w x",
    seldom: ["", "đ", "", "đ"],
    pairs: "ađ eć ić ič rš rž uć uč už ć. čk čn đe đu šk šl šn št žn",
};

#[rustfmt::skip]
pub(super) const ROMANIAN: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "aei clnortu dmpsă bfgvţ hzş jâî kxy w   q",
    seldom: ["âă", "âî", "", "ţ"],
    pairs: ".î câ cţ mâ nţ vâ ză ân îm în ă. ăţ şt ţi",
};

#[rustfmt::skip]
pub(super) const TURKISH: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "ae iklnrı dmostuy bgzüş cfhpvçöğ   j w xâ  qî",
    seldom: ["ğı", "ö", "î", ""],
    pairs: ".ö gö gü oğ yö yü yı çl çm ör öy öz öğ üy üz üş ği ğl ğr ğu ğı ın ıy ığ ış şk şl şm şt",
};

#[rustfmt::skip]
pub(super) const LITHUANIAN: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "ai enorstu dklmpv bgjyėšų ąž cfzčįū hę   wx",
    seldom: ["ąėęų", "čūž", "ąėęįūų", "č"],
    pairs: ".į bė bū dė dž iū ių ją jų kš mą nč nė nę rš už ą. či ėj ės ę. ęs į. įv šk šl št šv šč ūd ūr ų.",
};

#[rustfmt::skip]
pub(super) const VIETNAMESE: Alphabet = Alphabet {
    script: Script::Latin,
    letters: "n achit eglmoruê\u{301}\u{323} bdkpsvyâôđơư\u{300}\u{309} àáă\u{303} fqwxíóú jéù z è",
    seldom: ["àèê\u{300}\u{301}\u{303}\u{309}\u{323}", "âăđ", "ă", "đ"],
    pairs: ".đ a\u{303} a\u{309} a\u{323} há hâ hô hư iê i\u{300} uô u\u{309} yê àn ác án â\u{300} â\u{301} â\u{323} ê\u{300} ê\u{301} ê\u{309} ê\u{323} ô\u{300} ô\u{301} ô\u{309} ô\u{323} ă\u{301} đô ơ\u{300} ơ\u{301} ơ\u{323} ươ ư\u{301} ư\u{323} \u{300}n \u{301}c \u{301}n \u{301}t \u{303}n \u{309}n \u{323}c \u{323}n \u{323}p \u{323}t",
};

#[rustfmt::skip]
pub(super) const RUSSIAN: Alphabet = Alphabet {
    script: Script::Cased,
    letters: "о аеилнрст вдкмпу бгзйчыья жхцшю фщ э ё ъ",
    seldom: ["йыьё", "пщ", "эё", "ъ"],
    pairs: ".п .у .ф .э ая бр вы го гр же за зн ие ии ия й. кр ль м. ны об ог ой по пр ск сп ст сь ся тв тр ть уч х. ци че ые ый ых ь. ьн ьс ю. я.",
};

#[rustfmt::skip]
pub(super) const UKRAINIAN: Alphabet = Alphabet {
    script: Script::Cased,
    letters: "о авеинрті дклмпсу бгзйчья жхцшюї фє щ   ы  э",
    seldom: ["иыь", "", "эї", "щ"],
    pairs: ".з .п .ф ає бу го гр дн ер за зн ий их й. кр ль м. нн ня об ог ою ої пр сл сп ст сь ся тр ть х. ці че чн ь. ьк ьн ьс ют я. ід ій ії ї.",
};

#[rustfmt::skip]
pub(super) const GREEK: Alphabet = Alphabet {
    script: Script::Cased,
    letters: "α εινορστ άίηκλμπςυ έήγδθφχωόύ βξώ ζ ψ  ϊ  ΐ",
    seldom: ["ΐςϊ", "βγδθμπσφχψ", "ήης", "ζς"],
    pairs: ".δ .π έν ές ής ήσ ία ίο αί αι δι εί ει ευ ημ ης θε ιά ια ικ ιο κή κρ κό λλ μέ μπ ν. ντ οι ου ού πλ πρ ργ ς. ση σκ σμ στ τρ υν ων ός ών",
};

#[rustfmt::skip]
pub(super) const HEBREW: Alphabet = Alphabet {
    script: Script::Caseless,
    letters: "וי בהלמרת אדחםנעפקש גטכןסצ ז ך ףץ",
    seldom: ["ךםןףץ", "כמנפצ", "", ""],
    pairs: ".ה בע גד ון וף וץ ות זכ זר חז טי טר ים ין ך. כז כל כן כנ לך ם. מצ ן. נו ני נס סט ספ עז עצ ף. פס פר ץ. צא צי צע קט קר רג רך ת.",
};

#[rustfmt::skip]
pub(super) const ARABIC: Alphabet = Alphabet {
    script: Script::Caseless,
    letters: "ال ترمنوي بةدسعقه أجحشصفك إخزضط ءئثذظغى  آؤ",
    seldom: ["ءؤئةى", "إ", "", ""],
    pairs: ".أ .إ ء. أح أخ أس أن إن ئي اء ائ ال ة. تح تخ تش تص ته جد جه حد حق خر دة دي رة رض رك زي ست شر صد طر عد في قد لأ لإ لغ لم نظ ون ى. ية ين",
};

#[rustfmt::skip]
pub(super) const PERSIAN: Alphabet = Alphabet {
    script: Script::Caseless,
    letters: "اي تدرمنهو بسشلک جخزعفقگ آحصطپ ضغچ ئثذظك ژ  ءأى ؤ",
    seldom: ["ؤئ", "آؤئ", "", ""],
    pairs: ".آ .ب .خ .ك .پ .چ آم ائ از ال ان بخ تص جو حس خت خو ده ذا ست شت شک صد صل صو ضا طر عل فت فر قل مح مع ند نظ نگ ه. وز ون پر پي چه چي گذ گر",
};

#[rustfmt::skip]
pub(super) const THAI: Alphabet = Alphabet {
    script: Script::Caseless,
    letters: " นรอา กงดตมยลวสัิเ่้ คจชทบปพหะีุแ์ ขำืูโไ ซญณถธผฟภศษึใ็ ฉฮ๊ ฐฝฤ๋ ฆฎฏฑฒ ฬๆ ฌฯ",
    seldom: ["ะัาำิีึืุู็่้๊๋์", "ผฝหัืเแโใไ", "", ""],
    pairs: ".ข .ค .ป .ผ .พ .ส .เ .แ .โ .ไ กร คร ง. ตร ติ น. ปร พร ระ รั ริ รี ร์ หน หล อง อย ัก ัง ัน ับ าง าย ิน ีย ี่ ือ ื่ ่ง ่อ ่า ้น ้อ ้า ์.",
};
