package brassatlas.app.play;

import brassatlas.app.Place;
import brassatlas.app.Services;
import brassatlas.game.Claim;
import brassatlas.game.KnownTime;
import brassatlas.game.Names;
import brassatlas.game.Origin;
import brassatlas.store.ClaimText;
import brassatlas.store.Library;
import brassatlas.store.Recording;
import brassatlas.text.FinishWords;
import brassatlas.text.Message;
import brassatlas.text.RecordWords;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Making, renaming and sending the player's own claim, at the finish or any time after. */
public final class ClaimForm {
    private final Services services;
    private final Recording recording;
    private String typedName;
    private @Nullable Claim claim;

    private ClaimForm(Services services, Recording recording) {
        this.services = services;
        this.recording = recording;
        Library library = services.library();
        Optional<String> claimedAs = library.claims().nameOn(recording);
        typedName = claimedAs
                .or(library.knownTimes()::ownName)
                .filter(own -> !own.equals(Message.translated(RecordWords.DEFAULT_NAME)))
                .orElse("");
        claim = claimedAs.map(name -> library.claims().under(recording, name)).orElse(null);
    }

    /** Empty where the board is no chart, or its time cannot claim. */
    public static Optional<ClaimForm> of(Services services, Origin origin) {
        Library library = services.library();
        return library.recordings()
                .find(origin.id())
                .filter(library.claims()::canClaim)
                .map(recording -> new ClaimForm(services, recording));
    }

    /** The name that a claim would be made under. */
    public String name() {
        String tidied = Names.tidied(typedName);
        return tidied.isEmpty() ? Message.translated(RecordWords.DEFAULT_NAME) : tidied;
    }

    /** What the name's field holds. The default is only its placeholder, so that typing does not add to it. */
    public String typedName() {
        return typedName;
    }

    public void type(String typed) {
        typedName = typed;
    }

    public void make() {
        claim = services.library().claims().claim(recording, name());
    }

    /** Empty while the name is being asked for. */
    public Optional<KnownTime> made() {
        return Optional.ofNullable(claim).map(Claim::time);
    }

    public void rename() {
        claim = null;
    }

    public void share() {
        Claim made = Objects.requireNonNull(claim);
        services.host().share(FinishWords.claimTitle(made.time()), Place.CLAIM.route(ClaimText.payload(made)));
    }

    public void download() {
        services.host().download(ClaimText.file(Objects.requireNonNull(claim)));
    }
}
