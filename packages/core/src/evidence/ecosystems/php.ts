import { fieldsBesideDependencies } from "../manifest-fields.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { installByLockfile, phrases } from "./ecosystem.ts";

export const php: Ecosystem = {
  extensions: ["php"],
  tests: ["**/*Test.php"],
  testAssets: ["**/*.phpt"],
  configuration: ["**/{phpunit.xml*,phpunit.dist.xml,phpstan.neon*,psalm.xml*,pest.php}"],
  manifests: [
    {
      pattern: "**/composer.json",
      read: (text) => fieldsBesideDependencies(JSON.parse(text), (name) => /^require(?:-dev)?\./.test(name)),
      lockfiles: ["composer.lock"],
    },
  ],
  caches: [".phpunit.cache", ".phpunit.result.cache"],
  downloads: [".composer/cache", "$COMPOSER_CACHE_DIR"],
  install: installByLockfile({ "composer.lock": "composer install --no-interaction" }),
  checks: ({ paths }) => (paths.some((path) => /^phpunit\..*xml/.test(path)) ? ["vendor/bin/phpunit"] : []),
  allowed: phrases("composer test|phpunit|vendor/bin/phpunit|./vendor/bin/phpunit|vendor/bin/pest|php artisan test"),
  codeFlags: [[/^(?:phpunit|pest|php|composer)$/, /^(?:-d|--(?:bootstrap|extension|include-path|prepend))/]],
  takesPaths: ["vendor/bin/phpunit", "phpunit"],
  noTests: [/^(?:No tests executed!|Test file ".*" not found)/m],
};
