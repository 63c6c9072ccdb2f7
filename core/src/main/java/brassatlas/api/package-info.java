/** Says which public names outside programs may rely on. */
@NullMarked
package brassatlas.api;

import org.jspecify.annotations.NullMarked;
