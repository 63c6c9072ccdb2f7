/** What the presenters of every screen share: routes, settings, and the ports to the platform. */
@NullMarked
package brassatlas.app;

import org.jspecify.annotations.NullMarked;
