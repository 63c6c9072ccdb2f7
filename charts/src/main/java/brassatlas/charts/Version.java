package brassatlas.charts;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;
import picocli.CommandLine.IVersionProvider;

/** The release's number, which Maven copies here from the root pom. */
public final class Version implements IVersionProvider {
    public static String number() throws IOException {
        return IOUtils.resourceToString("/version.txt", StandardCharsets.UTF_8).strip();
    }

    @Override
    public String[] getVersion() throws IOException {
        return new String[] {"Brass Atlas " + number()};
    }
}
