package brassatlas.web.logbook;

import brassatlas.store.Packed;
import java.util.List;
import java.util.Random;

/** Alters checked text and mends its check, so that the reader behind the check is reached. */
final class Forger {
    private static final List<String> SPLINTERS =
            List.of("", "0", "9", "A", "_", "__", "<", ">", "-", "2147483648", "999999999999999", "_______");

    private Forger() {}

    static String forged(String checked, Random random) {
        String body = Packed.body(checked);
        int at = random.nextInt(body.length());
        String splinter = SPLINTERS.get(random.nextInt(SPLINTERS.size()));
        return Packed.checked(body.substring(0, at) + splinter + body.substring(at + random.nextInt(2)));
    }
}
