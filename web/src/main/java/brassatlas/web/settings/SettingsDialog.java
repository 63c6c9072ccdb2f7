package brassatlas.web.settings;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;

import brassatlas.screen.settings.Settings;
import brassatlas.text.SettingsWords;
import brassatlas.web.dom.Node;
import brassatlas.web.site.Device;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import java.util.ArrayList;
import java.util.List;

/** The settings, each of which takes effect at once. */
public final class SettingsDialog {
    private SettingsDialog() {}

    public static Node of(Settings settings, Runnable onClose) {
        Node theme = Controls.setting(
                translated(SettingsWords.THEME),
                List.of(Settings.Theme.values()),
                settings.theme(),
                SettingsWords::theme,
                chosen -> {
                    settings.set(chosen);
                    Themes.apply(settings);
                });
        Node input = Controls.setting(
                translated(SettingsWords.INPUT),
                List.of(Settings.Input.values()),
                settings.input(),
                SettingsWords::input,
                settings::set);
        List<Settings.Switch> offered = new ArrayList<>(List.of(Settings.Switch.values()));
        offered.removeIf(setting -> setting == Settings.Switch.SLASH_FOR_DIVISION
                || (setting == Settings.Switch.HAPTICS && !Device.canVibrate()));
        Node switches = div("").addEach(
                        offered,
                        setting -> Controls.toggle(
                                SettingsWords.label(setting), settings.isOn(setting), on -> settings.set(setting, on)));
        return Dialogs.of(
                translated(SettingsWords.TITLE),
                onClose,
                theme,
                input,
                SignControls.of(settings.signs(), settings::set),
                switches);
    }
}
