package brassatlas.web.ui;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Settings;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.text.SettingsWords;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.Capabilities;
import java.util.ArrayList;
import java.util.List;

/** The settings, each of which takes effect at once. */
public final class SettingsDialog {
    private static boolean isChoosing;

    private SettingsDialog() {}

    public static Node of(Settings settings, Runnable onClose) {
        Node theme = Controls.setting(
                translated(SettingsWords.THEME),
                List.of(Settings.Theme.values()),
                settings.theme(),
                Settings.Theme::label,
                chosen -> {
                    settings.set(chosen);
                    Themes.apply(settings);
                });
        Node input = Controls.setting(
                translated(SettingsWords.INPUT),
                List.of(Settings.Input.values()),
                settings.input(),
                Settings.Input::label,
                settings::set);
        List<Settings.Switch> offered = new ArrayList<>(List.of(Settings.Switch.values()));
        offered.removeIf(setting -> setting == Settings.Switch.HAPTICS && !Capabilities.canVibrate());
        Node switches = div("").addEach(
                        offered,
                        setting -> Controls.toggle(
                                setting.label(), settings.isOn(setting), on -> settings.set(setting, on)));
        return Dialogs.of(
                translated(SettingsWords.TITLE),
                () -> {
                    isChoosing = false;
                    onClose.run();
                },
                language(),
                theme,
                input,
                SignControls.of(settings.signs(), settings::set),
                switches);
    }

    /** The dialog is drawn afresh in a new language, and the focus then returns to this list. */
    private static Node language() {
        Language shown = Message.translation().language();
        Node list = element("select", "field")
                .named(translated(SettingsWords.LANGUAGE))
                .attr("value", PageLanguage.get().wanted().code())
                .flag("autofocus", isChoosing)
                .on("change", event -> {
                    isChoosing = true;
                    Language.of(event.getTarget().getValue()).ifPresent(PageLanguage.get()::choose);
                })
                .addEach(
                        Language.ALL,
                        language -> element("option", "", language.name())
                                .attr("value", language.code())
                                .attr("lang", language.code())
                                .flag("selected", language.code().equals(shown.code())));
        return Controls.captioned(translated(SettingsWords.LANGUAGE), list)
                .add(when(!shown.isEnglish(), () -> paragraph("quiet", translated(SettingsWords.MODEL_MADE))));
    }
}
