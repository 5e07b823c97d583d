<?xml version="1.0" ?>
<Stage setting="coast" gravity="9.8" maxtime="0" a="114480" b="60" c="4189" d="5" width="1000" height="600" hold="2" format="2" id="67570a54-9294-5b37-a07e-ad86c2a0ec13" name="La boya colgante" hint="La pelota va tan rápido que se pasa de la poza. ¿Con qué podría chocar en el aire?" hint2="Al chocar con algo mucho más pesado, la pelota casi deja de avanzar y cae." hint3="Cuelga una masa grande con una cuerda, justo debajo del punto fijo, a la altura por donde pasa la pelota." idea="En el choque, la pelota le pasa su cantidad de movimiento a la masa, que se mueve despacio porque es pesada.">
    <MassProperties mass="20" maxradius="45" minradius="25" number="2" price="50"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="280" minlength="40" number="3" price="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="920" posy="105" radiusposx="935" radiusposy="105" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="520" posy="515" radiusposx="575" radiusposy="515" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="480" posy="100" radiusposx="490" radiusposy="100" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="1000" posy="70"/>
            <Vertex posx="960" posy="85"/>
            <Vertex posx="925" posy="128"/>
            <Vertex posx="850" posy="215"/>
            <Vertex posx="790" posy="265"/>
            <Vertex posx="730" posy="285"/>
            <Vertex posx="670" posy="285"/>
            <Vertex posx="680" posy="325"/>
            <Vertex posx="745" posy="375"/>
            <Vertex posx="770" posy="460"/>
            <Vertex posx="740" posy="530"/>
            <Vertex posx="760" posy="600"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="600"/>
            <Vertex posx="30" posy="470"/>
            <Vertex posx="20" posy="340"/>
            <Vertex posx="60" posy="200"/>
            <Vertex posx="130" posy="110"/>
            <Vertex posx="260" posy="70"/>
            <Vertex posx="420" posy="62"/>
            <Vertex posx="520" posy="70"/>
            <Vertex posx="545" posy="88"/>
            <Vertex posx="500" posy="102"/>
            <Vertex posx="400" posy="112"/>
            <Vertex posx="270" posy="135"/>
            <Vertex posx="160" posy="195"/>
            <Vertex posx="110" posy="300"/>
            <Vertex posx="105" posy="420"/>
            <Vertex posx="135" posy="520"/>
            <Vertex posx="120" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="400" posy="480"/>
            <Vertex posx="430" posy="490"/>
            <Vertex posx="465" posy="525"/>
            <Vertex posx="520" posy="560"/>
            <Vertex posx="575" posy="525"/>
            <Vertex posx="615" posy="490"/>
            <Vertex posx="650" posy="475"/>
            <Vertex posx="625" posy="555"/>
            <Vertex posx="580" posy="600"/>
            <Vertex posx="460" posy="600"/>
            <Vertex posx="420" posy="555"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="260" posy="80"/>
            <Vertex posx="640" posy="80"/>
            <Vertex posx="640" posy="420"/>
            <Vertex posx="260" posy="420"/>
        </Zone>
    </ZoneCollection>
</Stage>
