package brassatlas.app;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.input.InputStyle;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Signs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SettingsTest {
    private static final String KEY = "document:settings";
    private static final String FIRST_FORMAT =
            "1|night cell-first no-clash-marks no-note-cleanup no-clock slash no-shortcuts haptics";

    private final TestServices page = new TestServices();
    private final Settings defaults = new TestServices().services.settings();

    @Test
    void theFirstFormatOpensWhole() {
        page.storage.values().put(KEY, FIRST_FORMAT);
        Settings stored = page.reloaded().services.settings();

        assertThat(stored.theme()).isEqualTo(Settings.Theme.NIGHT);
        assertThat(stored.styleFor(Game.MATHRAX)).isEqualTo(InputStyle.CELL_FIRST);
        assertThat(Settings.Switch.values())
                .filteredOn(stored::isOn)
                .contains(Settings.Switch.HAPTICS)
                .doesNotContain(
                        Settings.Switch.MARK_CLASHES,
                        Settings.Switch.NOTE_CLEANUP,
                        Settings.Switch.SHOW_CLOCK,
                        Settings.Switch.LETTER_SHORTCUTS,
                        Settings.Switch.SOUND);
        assertThat(stored.signs()).isEqualTo(new Signs('×', '/'));
    }

    @ParameterizedTest
    @EnumSource
    void aSwitchOutlastsAReloadAndChangesNoOtherSetting(Settings.Switch changed) {
        page.services.settings().set(changed, !defaults.isOn(changed));
        Settings stored = page.reloaded().services.settings();

        assertThat(Settings.Switch.values())
                .filteredOn(setting -> stored.isOn(setting) != defaults.isOn(setting))
                .containsExactly(changed);
        assertThat(List.of(stored.theme(), stored.input(), stored.signs(), stored.language()))
                .isEqualTo(List.of(defaults.theme(), defaults.input(), defaults.signs(), defaults.language()));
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
