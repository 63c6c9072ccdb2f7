/** Assembles the static site from the assets, the compiled bundles and the published data, and serves it. */
@NullMarked
package brassatlas.charts.site;

import org.jspecify.annotations.NullMarked;
