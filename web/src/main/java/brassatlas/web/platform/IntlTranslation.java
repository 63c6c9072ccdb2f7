package brassatlas.web.platform;

import brassatlas.game.Day;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.text.Translation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * A language in a page or a worker. Its catalogue is whatever the scripts under {@code words/} have added to
 * {@code self.words}, and its formats are the browser's own.
 */
public final class IntlTranslation implements Translation {
    private static String published = "en";

    private final Language language;
    private final JSObject formats;

    private IntlTranslation(Language language, String tag) {
        this.language = language;
        this.formats = formatsFor(tag);
    }

    /** Words this program's messages in the language that was last {@link #publish}ed. */
    public static void follow() {
        Language language = Language.of(tag()).orElse(Language.ENGLISH);
        Message.use(language.isEnglish() ? Message.ENGLISH : new IntlTranslation(language, tag()));
    }

    public static void publish(String tag) {
        published = tag;
    }

    /** Such as {@code de-AT}. */
    public static String tag() {
        return published;
    }

    @Override
    public Language language() {
        return language;
    }

    @Override
    public @Nullable String template(String key, int count) {
        return find(formats, language.code(), Translation.shortKey(key), count);
    }

    @Override
    public String list(List<String> items, boolean all) {
        return join(formats, items.toArray(new String[0]), all);
    }

    @Override
    public String date(Day day, DateForm form) {
        return formatDate(formats, day.epochDay(), form.skeleton);
    }

    @Override
    public String number(int number) {
        return formatNumber(formats, number);
    }

    @Override
    public String region() {
        return regionOf(formats);
    }

    @Override
    public int firstWeekday() {
        return firstDayOf(formats) - 1;
    }

    @JSBody(params = "tag", script = """
            var locale = new Intl.Locale(tag, {numberingSystem: 'latn', calendar: 'gregory'});
            return {locale: locale, dates: {}, plurals: new Intl.PluralRules(locale),
              numbers: new Intl.NumberFormat(locale), all: Intl.ListFormat && new Intl.ListFormat(locale),
              any: Intl.ListFormat && new Intl.ListFormat(locale, {type: 'disjunction'})};""")
    private static native JSObject formatsFor(String tag);

    @JSBody(
            params = {"formats", "code", "key", "count"},
            script = """
            var found = self.words && self.words[code] && self.words[code][key];
            return found && found.other ? found[formats.plurals.select(count)] || found.other : found || null;""")
    private static native @Nullable String find(JSObject formats, String code, String key, int count);

    /** Safari has no {@code Intl.ListFormat} before macOS 11, so there signs stand for "and" and "or". */
    @JSBody(
            params = {"formats", "items", "all"},
            script = """
            var list = all ? formats.all : formats.any;
            return list ? list.format(items) : items.join(all ? ', ' : ' / ');""")
    private static native String join(JSObject formats, String[] items, boolean all);

    @JSBody(
            params = {"formats", "epochDay", "skeleton"},
            script = """
            function field(letter, widths) { return widths[skeleton.split(letter).length - 1]; }
            var names = {3: 'short', 4: 'long', 5: 'narrow'}, figures = {1: 'numeric'};
            formats.dates[skeleton] = formats.dates[skeleton] || new Intl.DateTimeFormat(formats.locale, {timeZone: 'UTC',
              year: field('y', figures), month: field('M', names), weekday: field('E', names), day: field('d', figures)});
            return formats.dates[skeleton].format(epochDay * 864e5);""")
    private static native String formatDate(JSObject formats, int epochDay, String skeleton);

    @JSBody(
            params = {"formats", "number"},
            script = "return formats.numbers.format(number);")
    private static native String formatNumber(JSObject formats, int number);

    @JSBody(params = "formats", script = "return formats.locale.maximize().region || '';")
    private static native String regionOf(JSObject formats);

    /** From 1 for Monday, which also serves where the browser does not say. */
    @JSBody(params = "formats", script = """
            var week = formats.locale.getWeekInfo ? formats.locale.getWeekInfo() : formats.locale.weekInfo;
            return week ? week.firstDay : 1;""")
    private static native int firstDayOf(JSObject formats);
}
