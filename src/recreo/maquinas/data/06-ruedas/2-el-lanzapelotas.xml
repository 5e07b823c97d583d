<?xml version="1.0" ?>
<Stage setting="city" gravity="9.8" maxtime="0" a="114480" b="60" c="4072" d="5" width="1000" height="650" format="2" id="5370e9cd-6c21-545b-becd-d3503750f4aa" name="El lanzapelotas" hint="¿Qué le pasa a una pelota que cae sobre una rueda que gira muy rápido?" hint2="El roce la lanza hacia donde se mueve el borde. El tamaño de la rueda cambia el ángulo del tiro." hint3="Pon una rueda grande en el punto fijo, girando como las agujas del reloj. Si falla, prueba otro tamaño." idea="Una rueda que gira rápido le pasa energía a la pelota por roce: así funcionan muchos lanzapelotas.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="70" decaytime="12" maxradius="65" minradius="25" number="2" price="60"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="70" posy="114" radiusposx="85" radiusposy="114" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="680" posy="505" radiusposx="735" radiusposy="505" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="240" posy="450" radiusposx="250" radiusposy="450" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="247" startposy="110" endposx="247" endposy="290" maxlength="0" minlength="0"/>
        <Obstacle startposx="15" startposy="40" endposx="247" endposy="110" maxlength="0" minlength="0"/>
        <Obstacle startposx="15" startposy="40" endposx="15" endposy="80" maxlength="0" minlength="0"/>
        <Obstacle startposx="240" startposy="450" endposx="240" endposy="590" maxlength="0" minlength="0"/>
        <Obstacle startposx="680" startposy="575" endposx="680" endposy="605" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="80"/>
            <Vertex posx="30" posy="80"/>
            <Vertex posx="30" posy="120"/>
            <Vertex posx="185" posy="155"/>
            <Vertex posx="198" posy="175"/>
            <Vertex posx="198" posy="300"/>
            <Vertex posx="150" posy="330"/>
            <Vertex posx="120" posy="330"/>
            <Vertex posx="120" posy="450"/>
            <Vertex posx="135" posy="455"/>
            <Vertex posx="120" posy="470"/>
            <Vertex posx="120" posy="590"/>
            <Vertex posx="330" posy="590"/>
            <Vertex posx="350" posy="610"/>
            <Vertex posx="840" posy="610"/>
            <Vertex posx="840" posy="590"/>
            <Vertex posx="870" posy="590"/>
            <Vertex posx="870" posy="250"/>
            <Vertex posx="855" posy="250"/>
            <Vertex posx="855" posy="230"/>
            <Vertex posx="910" posy="230"/>
            <Vertex posx="910" posy="170"/>
            <Vertex posx="935" posy="140"/>
            <Vertex posx="960" posy="170"/>
            <Vertex posx="960" posy="200"/>
            <Vertex posx="1000" posy="200"/>
            <Vertex posx="1000" posy="650"/>
            <Vertex posx="0" posy="650"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="455" posy="465"/>
            <Vertex posx="473" posy="465"/>
            <Vertex posx="520" posy="505"/>
            <Vertex posx="640" posy="550"/>
            <Vertex posx="720" posy="550"/>
            <Vertex posx="800" posy="510"/>
            <Vertex posx="870" posy="430"/>
            <Vertex posx="870" posy="465"/>
            <Vertex posx="812" posy="530"/>
            <Vertex posx="725" posy="572"/>
            <Vertex posx="635" posy="572"/>
            <Vertex posx="508" posy="525"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="150" posy="370"/>
            <Vertex posx="330" posy="370"/>
            <Vertex posx="330" posy="540"/>
            <Vertex posx="150" posy="540"/>
        </Zone>
    </ZoneCollection>
</Stage>
