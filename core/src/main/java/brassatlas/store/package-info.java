/** All that is kept in the browser or in a file: saves, backups and claims, and the published charts and dailies. */
@NullMarked
package brassatlas.store;

import org.jspecify.annotations.NullMarked;
