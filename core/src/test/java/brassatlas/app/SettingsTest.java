package brassatlas.app;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.input.InputStyle;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Signs;
import org.junit.jupiter.api.Test;

class SettingsTest {
    private static final String KEY = "document:settings";
    private static final String FIRST_FORMAT =
            "1|night cell-first no-clash-marks no-note-cleanup no-clock slash no-shortcuts haptics";

    private final TestServices page = new TestServices();

    @Test
    void theFirstFormatOpensWhole() {
        page.storage.values().put(KEY, FIRST_FORMAT);
        Settings stored = page.reloaded().services.settings();

        assertThat(stored.theme()).isEqualTo(Settings.Theme.NIGHT);
        assertThat(stored.styleFor(Game.MATHRAX)).isEqualTo(InputStyle.CELL_FIRST);
        assertThat(Settings.Switch.values()).filteredOn(stored::isOn).containsExactly(Settings.Switch.HAPTICS);
        assertThat(stored.signs()).isEqualTo(new Signs('×', '/'));
    }

    @Test
    void aChangeKeepsWhatAnotherTabOrALaterVersionStored() {
        page.storage.values().put(KEY, "1|night sound");
        page.services.settings().set(Settings.Switch.SHOW_CLOCK, false);
        page.services.settings().set(Settings.Theme.DAY);

        assertThat(page.storage.values()).containsEntry(KEY, "1|sound no-clock day");
    }

    @Test
    void settingsHoldForTheVisitWhereStorageIsDenied() {
        page.storage.setDenied(true);
        page.services.settings().set(Settings.Theme.NIGHT);
        page.services.settings().set(Settings.Input.DIGIT_FIRST);

        assertThat(page.services.settings().theme()).isEqualTo(Settings.Theme.NIGHT);
    }

    @Test
    void eachSignIsKeptWhenTheOtherChanges() {
        TestServices page = new TestServices();
        page.services.settings().set(new Signs('·', ':'));
        Settings settings = page.reloaded().services.settings();
        assertThat(settings.signs().applyTo("12× 2÷")).isEqualTo("12· 2:");

        settings.set(settings.signs().withDivide('/'));
        assertThat(settings.signs()).isEqualTo(new Signs('·', '/'));
    }
}
