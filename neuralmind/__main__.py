import sys

from neuralmind.cli.main import main

sys.exit(main())
