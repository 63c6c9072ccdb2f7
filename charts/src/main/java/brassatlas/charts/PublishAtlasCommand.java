package brassatlas.charts;

import brassatlas.charts.publish.Publisher;
import brassatlas.store.Atlas;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "publish-atlas", description = "Chooses and proves the 160 charts, in a folder that has no atlas yet.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PublishAtlasCommand extends Subcommand {
    @Mixin
    FolderOption where;

    @Override
    public Integer call() {
        new Publisher(where.folder(), main.err()::println).publishAtlas();
        main.out().println("Published " + Atlas.CHART_COUNT + " charts.");
        return Exit.SUCCESS;
    }
}
