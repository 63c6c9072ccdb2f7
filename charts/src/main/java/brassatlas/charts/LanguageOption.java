package brassatlas.charts;

import brassatlas.charts.words.IcuTranslation;
import brassatlas.puzzle.Signs;
import brassatlas.text.Language;
import brassatlas.text.Message;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The language of a command's results. */
final class LanguageOption {
    @Option(
            names = "--language",
            paramLabel = "L",
            converter = Tag.class,
            description = "A language's code, such as de, or with a region, pt-PT. The default is en.")
    String tag = "en";

    /** Runs a command in that language, and leaves the JVM in English. */
    int speaking(Callable<Integer> command) throws Exception {
        Message.use(IcuTranslation.of(tag));
        try {
            return command.call();
        } finally {
            Message.use(Message.ENGLISH);
        }
    }

    /** That of the tag, or else the one where the language is most spoken; Britain for English. */
    String region() {
        String named = Locale.forLanguageTag(tag).getCountry();
        return named.isEmpty() ? Message.translation().region() : named;
    }

    Signs signs() {
        return Signs.usualIn(region());
    }

    static final class Tag implements ITypeConverter<String> {
        @Override
        public String convert(String typed) {
            String tag = Locale.forLanguageTag(typed.replace('_', '-')).toLanguageTag();
            if (Language.of(tag).isEmpty()) {
                throw new TypeConversionException("the languages are "
                        + Language.ALL.stream().map(Language::code).collect(Collectors.joining(", ")));
            }
            return tag;
        }
    }
}
