package brassatlas.charts;

import brassatlas.charts.words.Catalogue;
import brassatlas.charts.words.Entry;
import brassatlas.charts.words.Extraction;
import brassatlas.charts.words.PoFile;
import brassatlas.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Command;

@Command(
        name = "extract-messages",
        description = "Write the source's messages into the template and each PO file. Run from the project's root.")
final class ExtractMessagesCommand extends Subcommand {
    @Override
    public Integer call() throws IOException {
        Path folder = Path.of(PoFile.FOLDER);
        if (!Files.isDirectory(folder)) {
            throw new CommandFailure("There is no " + folder + " here. Run this from the project's root.");
        }
        Extraction extraction = new Extraction(Path.of(""));
        Map<Entry, Set<String>> messages = extraction.messages();
        Path template = folder.resolve(PoFile.TEMPLATE);
        Files.writeString(template, PoFile.read(template).merged(messages, 2));
        for (Language language : Language.TRANSLATED) {
            Path file = folder.resolve(PoFile.nameFor(language));
            PoFile old = PoFile.read(Files.exists(file) ? file : template);
            Files.writeString(
                    file, old.merged(messages, Catalogue.pluralForms(language).size()));
            long missing = messages.keySet().stream()
                    .filter(entry -> old.forms(entry).isEmpty())
                    .count();
            main.out().println(file.getFileName() + ": " + missing + " of " + messages.size() + " untranslated");
        }
        extraction.faults().forEach(main.err()::println);
        return extraction.faults().isEmpty() ? Exit.SUCCESS : Exit.FAILURE;
    }
}
