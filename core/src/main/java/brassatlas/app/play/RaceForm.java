package brassatlas.app.play;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.game.Claim;
import brassatlas.game.Names;
import brassatlas.store.ClaimText;
import brassatlas.store.Library;
import brassatlas.store.Races;
import brassatlas.store.Recording;
import brassatlas.text.Message;
import brassatlas.text.RaceWords;
import brassatlas.text.RecordWords;
import java.util.Optional;

/** Naming and sending one of the player's own times, at the finish or any time after. */
public final class RaceForm {
    private final Services services;
    private final Recording recording;
    private final boolean asksName;
    private String typedName;
    private Claim claim;
    private boolean made;

    private RaceForm(Services services, Recording recording) {
        this.services = services;
        this.recording = recording;
        Library library = services.library();
        typedName = library.claims()
                .nameOn(recording)
                .or(library.knownTimes()::ownName)
                .filter(own -> !own.equals(Message.translated(RecordWords.DEFAULT_NAME)))
                .orElse("");
        asksName = typedName.isEmpty();
        claim = library.claims().under(recording, name());
    }

    /** Empty for a solve that has no true time, or took longer than a link can say. */
    public static Optional<RaceForm> of(Services services, Recording recording) {
        return !recording.attempt().hasTrueTime() || recording.attempt().millis() > Claim.MAX_MILLIS
                ? Optional.empty()
                : Optional.of(new RaceForm(services, recording));
    }

    public Claim claim() {
        return claim;
    }

    /** Whether the player had given no name when the form first showed. */
    public boolean asksName() {
        return asksName;
    }

    /** What the name's field holds. The default is only its placeholder, so that typing does not add to it. */
    public String typedName() {
        return typedName;
    }

    public void type(String typed) {
        typedName = typed;
        if (made) {
            make();
        }
    }

    /** Call it before the link is shown, since the page cannot tell whether a link on show is copied. */
    public void make() {
        made = true;
        claim = services.library().claims().claim(recording, name());
        new Races(services.library()).noteSent(claim);
    }

    public Route link() {
        return Place.RACE.route(ClaimText.payload(claim));
    }

    /** What goes with the link. */
    public String title() {
        return RaceWords.invitation(claim);
    }

    public void send() {
        make();
        services.host().share(title(), link());
    }

    public void download() {
        services.host().download(ClaimText.file(claim));
    }

    private String name() {
        String tidied = Names.tidied(typedName);
        return tidied.isEmpty() ? Message.translated(RecordWords.DEFAULT_NAME) : tidied;
    }
}
