"""Firefox and WebKit through Selenium, each on an X server of its own, since WebGL needs one."""

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from tests import needs
from tests.browser.tab import Tab


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = needs.program("firefox-esr", "firefox")
    # So that it calls none of its maker's services.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(needs.program("geckodriver"), env=environment))


def webkit(environment):
    service = webdriver.WebKitGTKService(needs.program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(service=service)


class WebDriverTab(Tab):
    def __init__(self, driver, address):
        self.driver = driver
        driver.set_script_timeout(120)
        self.goto(address)

    def goto(self, address):
        self.driver.get(address)

    def refresh(self):
        # Firefox's driver would force the reload, which passes the site's worker by.
        old_page = self.driver.find_element(By.TAG_NAME, "html")
        self.driver.execute_script("setTimeout(() => location.reload())")
        WebDriverWait(self.driver, 60).until(staleness_of(old_page))

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def key(self, name, alt=False):
        key = name if len(name) == 1 else getattr(Keys, name.upper().replace("ENTER", "RETURN"))
        chain = webdriver.ActionChains(self.driver, duration=0)
        (chain.key_down(Keys.ALT).send_keys(key).key_up(Keys.ALT) if alt else chain.send_keys(key)).perform()

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def png(self):
        return self.driver.get_screenshot_as_png()
