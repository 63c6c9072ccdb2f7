package brassatlas.charts.words;

import brassatlas.game.Day;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.text.Translation;
import com.ibm.icu.text.DateFormat;
import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.NumberFormat;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.Calendar;
import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A language on the JVM, whose formats come from the same Unicode data as a browser's. */
public final class IcuTranslation implements Translation {
    private final Language language;
    private final ULocale locale;
    private final PluralRules plurals;
    private final List<String> pluralForms;
    private final Map<String, List<String>> templates = new HashMap<>();

    /** The tag may name a region, as {@code de-CH} does. */
    public IcuTranslation(String tag, Catalogue catalogue) {
        language = catalogue.language();
        locale =
                ULocale.forLanguageTag(tag).setKeywordValue("numbers", "latn").setKeywordValue("calendar", "gregorian");
        plurals = PluralRules.forLocale(locale);
        pluralForms = Catalogue.pluralForms(language);
        catalogue.forms().forEach((entry, forms) -> templates.put(entry.key(), forms));
    }

    /** From the tool's own PO files. The tag must be of one of our languages. */
    public static Translation of(String tag) {
        Language language = Language.of(tag).orElseThrow();
        return language.isEnglish()
                ? Message.ENGLISH
                : new IcuTranslation(tag, Catalogue.of(language, PoFile.of(language)));
    }

    @Override
    public Language language() {
        return language;
    }

    @Override
    public @Nullable String template(String key, int count) {
        List<String> forms = templates.get(key);
        if (forms == null) {
            return null;
        }
        int form = forms.size() == 1 ? 0 : pluralForms.indexOf(plurals.select(count));
        return forms.get(form < 0 ? forms.size() - 1 : form);
    }

    @Override
    public String list(List<String> items, boolean all) {
        ListFormatter.Type type = all ? ListFormatter.Type.AND : ListFormatter.Type.OR;
        return ListFormatter.getInstance(locale, type, ListFormatter.Width.WIDE).format(items);
    }

    @Override
    public String date(Day day, DateForm form) {
        DateFormat format = DateFormat.getInstanceForSkeleton(form.skeleton, locale);
        format.setTimeZone(TimeZone.GMT_ZONE);
        return format.format(Duration.ofDays(day.epochDay()).toMillis());
    }

    @Override
    public String number(int number) {
        return NumberFormat.getIntegerInstance(locale).format(number);
    }

    @Override
    public String region() {
        return ULocale.addLikelySubtags(locale).getCountry();
    }

    @Override
    public int firstWeekday() {
        return (Calendar.getWeekDataForRegion(region()).firstDayOfWeek - Calendar.MONDAY + 7) % 7;
    }
}
