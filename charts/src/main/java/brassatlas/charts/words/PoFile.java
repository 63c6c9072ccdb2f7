package brassatlas.charts.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import brassatlas.text.Language;
import com.soberlemur.potentilla.Catalog;
import com.soberlemur.potentilla.Message;
import com.soberlemur.potentilla.PoParser;
import com.soberlemur.potentilla.PoWriter;
import com.soberlemur.potentilla.catalog.parse.ParseException;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.IOUtils;

/** A gettext file: the template, or one language's translations. */
public final class PoFile {
    /** Under the project's root. The tool carries the same files in its jar. */
    public static final String FOLDER = "charts/src/main/resources/po";

    public static final String TEMPLATE = "messages.pot";

    private final String head;
    private final Map<Entry, Message> messages = new LinkedHashMap<>();

    public PoFile(String name, String text) {
        // The notice, the glossary and the header's fields are the translators' own, and are kept as they were written.
        head = text.replace("\r\n", "\n").split("(?<=\")\n\n", 2)[0].stripTrailing() + "\n";
        try {
            for (Message message : new PoParser().parseCatalog(new StringReader(text), false)) {
                if (!message.isObsolete() && !message.getMsgId().isEmpty()) {
                    messages.put(
                            new Entry(message.getMsgContext(), message.getMsgId(), message.getMsgidPlural()), message);
                }
            }
        } catch (ParseException e) {
            throw new IllegalStateException(name + " is not a PO file: " + e.getMessage(), e);
        }
    }

    public static PoFile read(Path file) throws IOException {
        return new PoFile(file.getFileName().toString(), Files.readString(file));
    }

    /** The copy in the tool's jar. */
    public static PoFile of(Language language) {
        return carried(nameFor(language));
    }

    public static PoFile template() {
        return carried(TEMPLATE);
    }

    private static PoFile carried(String name) {
        try {
            return new PoFile(name, IOUtils.resourceToString("/po/" + name, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String nameFor(Language language) {
        return language.code() + ".po";
    }

    public Set<Entry> entries() {
        return messages.keySet();
    }

    /** One for each plural form. None where the message is untranslated, or marked as needing work. */
    public List<String> forms(Entry entry) {
        Message message = messages.get(entry);
        if (message == null || message.isFuzzy()) {
            return List.of();
        }
        List<String> forms = written(message);
        return forms.stream().allMatch(String::isEmpty) ? List.of() : forms;
    }

    /** This file with just these messages. Each keeps its translation, and its translator's comments and doubts. */
    public String merged(Map<Entry, Set<String>> extracted, int pluralForms) throws IOException {
        Catalog catalog = new Catalog();
        extracted.forEach((entry, notes) -> catalog.add(merged(entry, notes, pluralForms)));
        StringWriter text = new StringWriter();
        new PoWriter().write(catalog, text);
        return head + "\n" + text.toString().replace("\r\n", "\n").strip() + "\n";
    }

    private Message merged(Entry entry, Set<String> notes, int pluralForms) {
        Message message = new Message();
        message.setMsgContext(entry.context());
        message.setMsgId(entry.english());
        message.setMsgidPlural(entry.plural());
        notes.forEach(message::addExtractedComment);
        Message old = messages.get(entry);
        List<String> forms = old == null ? List.of() : written(old);
        if (old != null) {
            old.getComments().forEach(message::addComment);
            if (old.isFuzzy()) {
                message.markFuzzy();
            }
        }
        if (!Entry.places(entry.english() + entry.plural()).isEmpty()) {
            message.addFormat("python-brace-format");
        }
        if (entry.plural() == null) {
            message.setMsgstr(forms.isEmpty() ? "" : forms.get(0));
        } else {
            for (int form = 0; form < Math.max(pluralForms, forms.size()); form++) {
                message.addMsgstrPlural(form < forms.size() ? forms.get(form) : "", form);
            }
        }
        return message;
    }

    private static List<String> written(Message message) {
        return message.isPlural()
                ? message.getMsgstrPlural()
                : List.of(Objects.requireNonNullElse(message.getMsgstr(), ""));
    }
}
